import { useTheme } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Order } from '../../../contract/wire/orders';
import { codeOf, messageOf } from '../../api/errors';
import { useStartPaymentMutation, useVerifyPaymentMutation } from '../../api/payments';
import { t } from '../../lib/i18n/inner';
import { loadRazorpay, needsRedirect, type RazorpayProof, type RazorpayWindow } from '../../lib/razorpay';
import { apiBase } from '../../lib/settings';
import { useUrlState } from '../../lib/url';
import { useAuth } from '../auth/useAuth';
import { nextStep } from './afterOrder';

interface Attempt {
  isBusy?: boolean;
  /** The money has left the buyer, so the page must not ask for it again. */
  hasPaid?: boolean;
  proof?: RazorpayProof;
  notice?: { severity: 'error' | 'info'; text: string };
}

interface Payment extends Attempt {
  pay(): Promise<void>;
  confirm(proof: RazorpayProof): Promise<void>;
}

const words = t.payment.razorpay;
const failure = (text: string): Attempt => ({ notice: { severity: 'error', text } });
const news = (text: string): Attempt => ({ notice: { severity: 'info', text } });

/** How a browser stands that Razorpay sent back by redirect. */
function afterReturn(outcome: string | null | undefined): Attempt {
  if (outcome === 'unconfirmed') return { ...news(words.waiting), hasPaid: true };
  return outcome === 'failed' ? failure(words.failed) : {};
}

export function useRazorpay(order: Order): Payment {
  const navigate = useNavigate();
  const { user } = useAuth();
  const color = useTheme().palette.primary.main;
  const [start] = useStartPaymentMutation();
  const [verify] = useVerifyPaymentMutation();
  const [attempt, setAttempt] = useState(afterReturn(useUrlState().get('outcome')));
  const page = useRef<{ isShown: boolean; opened?: RazorpayWindow }>({ isShown: false });

  useEffect(() => {
    const shown = page.current;
    shown.isShown = true;
    // A head start only: pressing Pay loads it again, and reports a failure.
    loadRazorpay().catch(() => undefined);
    // Razorpay's window must not outlive an order that has expired or been paid.
    return () => {
      shown.isShown = false;
      shown.opened?.close();
    };
  }, []);

  async function confirm(proof: RazorpayProof): Promise<void> {
    setAttempt({ isBusy: true, hasPaid: true, proof });
    const { data, error } = await verify({
      orderId: order.id,
      gatewayOrderId: proof.razorpay_order_id,
      paymentId: proof.razorpay_payment_id,
      signature: proof.razorpay_signature,
    });
    if (data && page.current.isShown) await navigate(nextStep(data.order), { replace: true });
    else if (codeOf(error) === 'bad_signature') setAttempt(failure(messageOf(error)));
    else setAttempt({ ...news(t.payment.unconfirmed), hasPaid: true, proof });
  }

  async function pay(): Promise<void> {
    page.current.opened?.close();
    setAttempt({ isBusy: true });
    const [Razorpay, { data, error }] = await Promise.all([
      loadRazorpay().catch(() => null),
      start(order.id),
    ]);
    if (!data) return setAttempt(failure(messageOf(error)));
    if (!Razorpay) return setAttempt(failure(words.blocked));
    if (!page.current.isShown) return;

    let onClosing = news(words.closed);
    try {
      const opened = new Razorpay({
        key: data.keyId,
        order_id: data.gatewayOrderId,
        amount: data.amount,
        currency: data.currency,
        name: words.payee,
        description: t.payment.forOrder(order.number),
        prefill: { email: user?.email, contact: `+91${(order.billingAddress ?? order.address).phone}` },
        theme: { color },
        modal: { confirm_close: true, ondismiss: () => setAttempt((now) => (now.hasPaid ? now : onClosing)) },
        handler: (proof) => void confirm(proof),
        ...(needsRedirect() && {
          callback_url: `${apiBase()}/payments/razorpay/return?${new URLSearchParams({ order: order.id })}`,
          redirect: true,
        }),
      });
      // The window stays open after a failure, for another try.
      opened.on('payment.failed', () => (onClosing = failure(words.failed)));
      page.current.opened = opened;
      opened.open();
      // The window covers the page. If it never shows, or the buyer comes back from a redirect, Pay must work.
      setAttempt((now) => (now.isBusy && !now.hasPaid ? {} : now));
    } catch {
      setAttempt(failure(words.blocked));
    }
  }

  return { ...attempt, pay, confirm };
}
