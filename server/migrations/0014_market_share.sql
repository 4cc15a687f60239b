ALTER TABLE "artisan_years" ADD COLUMN "paid" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "artisan_years" ADD COLUMN "commission" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "artisan_years" ADD COLUMN "commission_gst" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "artisan_years" ADD COLUMN "market_coupons" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE artisan_years
SET paid = sums.paid, commission = sums.commission, commission_gst = sums.commission_gst, market_coupons = sums.market_coupons
FROM (
  SELECT artisan_id, extract(year FROM (booked_at AT TIME ZONE 'UTC') + interval '330 minutes' - interval '3 months') AS year,
    sum(shipping + (SELECT sum(total) FROM order_lines WHERE parcel_id = parcels.id)
      - (SELECT coalesce(sum(amount), 0) FROM refunds WHERE order_id = parcels.order_id AND parcel_id = parcels.id)) AS paid,
    sum(booked.commission) AS commission, sum(booked.commission_gst) AS commission_gst, sum(booked.market_coupons) AS market_coupons
  FROM parcels, LATERAL (
    SELECT coalesce(-sum(amount) FILTER (WHERE account = 'commission'), 0) AS commission,
      coalesce(-sum(amount) FILTER (WHERE account = 'commission_gst'), 0) AS commission_gst,
      coalesce(sum(amount) FILTER (WHERE account = 'market_coupons'), 0) AS market_coupons
    FROM ledger_entries WHERE order_id = parcels.order_id AND parcel_id = parcels.id
  ) booked
  WHERE booked_at IS NOT NULL
  GROUP BY 1, 2
) sums
WHERE (sums.artisan_id, sums.year) = (artisan_years.artisan_id, artisan_years.year);
