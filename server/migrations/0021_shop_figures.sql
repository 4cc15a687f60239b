DROP INDEX "order_lines_parcel_id_index";--> statement-breakpoint
DROP INDEX "parcels_artisan_id_confirmed_at_index";--> statement-breakpoint
DROP INDEX "parcels_confirmed_at_index";--> statement-breakpoint
CREATE INDEX "order_lines_sold" ON "order_lines" USING btree ("parcel_id","id","product_id","quantity","total");--> statement-breakpoint
CREATE INDEX "orders_status_created_at_index" ON "orders" USING btree ("status","created_at");--> statement-breakpoint
CREATE INDEX "parcels_sold" ON "parcels" USING btree ("artisan_id","confirmed_at","id","status","forfeited_at","shipping");