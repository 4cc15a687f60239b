DROP INDEX "parcels_sold";--> statement-breakpoint
ALTER TABLE "parcels" ADD COLUMN "cost" bigint;--> statement-breakpoint
UPDATE parcels SET cost = shipping + (SELECT sum(total) FROM order_lines WHERE parcel_id = parcels.id);--> statement-breakpoint
ALTER TABLE "parcels" ALTER COLUMN "cost" SET NOT NULL;--> statement-breakpoint
CREATE INDEX "parcels_sold" ON "parcels" USING btree ("artisan_id","confirmed_at","id","status","forfeited_at","cost");