import type { LinkProps, ThemeOptions } from '@mui/material';
import { forwardRef } from 'react';
import { Link as RouterLink, type LinkProps as RouterLinkProps } from 'react-router-dom';

/** Lets any MUI link or button take an `href`, and go there without loading the page again. */
const RoutedLink = forwardRef<HTMLAnchorElement, Omit<RouterLinkProps, 'to'> & { href: string }>(
  function RoutedLink({ href, ...props }, ref) {
    return <RouterLink ref={ref} to={href} {...props} />;
  },
);

const TOUCH = 44;

export const components: ThemeOptions['components'] = {
  MuiCssBaseline: {
    styleOverrides: ({ vars: { palette }, breakpoints }) => ({
      html: { scrollPaddingBlock: 140 },
      body: { overflowWrap: 'break-word' },
      'body :focus-visible:not(input, textarea, select, [tabindex="-1"]), body .MuiButtonBase-root.Mui-focusVisible':
        {
          outline: `2px solid ${palette.primary.main}`,
          outlineOffset: 2,
        },
      // On a phone, a toast keeps clear of the bottom bar, and of the cart's button and amounts.
      [breakpoints.down('md')]: {
        'body .notistack-SnackbarContainer': { bottom: 76, width: 'auto', maxWidth: 'calc(100% - 32px)' },
        'body .notistack-Snackbar': { minWidth: 0 },
      },
      '[data-answered] [data-asks-consent]': { display: 'none' },
      '.lucide': { flexShrink: 0, strokeWidth: 1.7 },
    }),
  },
  MuiContainer: { defaultProps: { maxWidth: 'xl' } },
  MuiStack: { defaultProps: { useFlexGap: true } },
  MuiTypography: {
    defaultProps: { variantMapping: { subtitle1: 'p', subtitle2: 'p', caption: 'p', overline: 'p' } },
  },
  MuiLink: { defaultProps: { component: RoutedLink, underline: 'hover' } as LinkProps },
  MuiButtonBase: { defaultProps: { LinkComponent: RoutedLink, disableRipple: true } },
  MuiButton: {
    defaultProps: { disableElevation: true },
    styleOverrides: {
      root: { borderRadius: TOUCH, minHeight: 40, paddingInline: 18 },
      sizeLarge: { minHeight: 50, paddingInline: 28, fontSize: '1rem' },
      sizeSmall: { minHeight: 34, paddingInline: 12, fontSize: '0.875rem' },
    },
  },
  MuiIconButton: { styleOverrides: { sizeMedium: { width: TOUCH, height: TOUCH } } },
  MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' }, rounded: { borderRadius: 12 } } },
  MuiTextField: { defaultProps: { fullWidth: true } },
  MuiOutlinedInput: {
    styleOverrides: { root: ({ theme }) => ({ backgroundColor: theme.vars.palette.background.paper }) },
  },
  MuiChip: { styleOverrides: { root: { fontWeight: 600 } } },
  MuiTabs: {
    defaultProps: { variant: 'scrollable', allowScrollButtonsMobile: true },
    styleOverrides: {
      root: ({ theme }) => ({ borderBottom: `1px solid ${theme.vars.palette.divider}` }),
      scrollButtons: { width: 28, '&.Mui-disabled': { display: 'none' } },
    },
  },
  MuiTab: {
    styleOverrides: {
      root: { minWidth: 0, paddingInline: 14, fontSize: '0.95rem', '&&&': { outlineOffset: -3 } },
    },
  },
  MuiSkeleton: {
    styleOverrides: { root: ({ theme }) => ({ backgroundColor: theme.vars.palette.background.sunken }) },
  },
  MuiRating: {
    styleOverrides: { iconFilled: ({ theme }) => ({ color: theme.vars.palette.secondary.main }) },
  },
  MuiDialog: {
    defaultProps: { fullWidth: true, maxWidth: 'xs' },
    styleOverrides: { paperFullWidth: { margin: 16, width: 'calc(100% - 32px)' } },
  },
  MuiDialogTitle: { defaultProps: { variant: 'h4' }, styleOverrides: { root: { paddingTop: 24 } } },
  MuiDialogActions: { styleOverrides: { root: { padding: '8px 24px 24px' } } },
  MuiAlert: {
    styleOverrides: {
      root: ({ theme, ownerState: { severity = 'success', variant } }) => ({
        alignItems: 'center',
        borderRadius: 8,
        color:
          variant === 'filled' ? theme.vars.palette[severity].contrastText : theme.vars.palette.text.primary,
        backgroundColor: theme.alpha(theme.vars.palette[severity].main, variant === 'filled' ? 1 : 0.1),
      }),
      action: { paddingTop: 0, flexShrink: 0 },
    },
  },
};
