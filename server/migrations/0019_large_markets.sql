CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE TABLE "order_words" (
	"order_id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"sequence" bigint NOT NULL,
	"words" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shop_views" (
	"artisan_id" text NOT NULL,
	"day" date NOT NULL,
	"views" integer NOT NULL,
	CONSTRAINT "shop_views_artisan_id_day_pk" PRIMARY KEY("artisan_id","day")
);
--> statement-breakpoint
DROP INDEX "parcels_artisan_id_index";--> statement-breakpoint
ALTER TABLE "stocks" ADD COLUMN "artisan_id" text;--> statement-breakpoint
UPDATE stocks SET artisan_id = products.artisan_id
FROM variants JOIN products ON products.id = variants.product_id WHERE variants.stock_id = stocks.id;--> statement-breakpoint
-- A stock that no variant draws on any more is only named by old orders.
UPDATE stocks SET artisan_id = '' WHERE artisan_id IS NULL;--> statement-breakpoint
ALTER TABLE "stocks" ALTER COLUMN "artisan_id" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "stocks" ADD COLUMN "is_low" boolean GENERATED ALWAYS AS (available <= 2) STORED;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "artisan_id" text;--> statement-breakpoint
UPDATE reviews SET artisan_id = products.artisan_id FROM products WHERE products.id = reviews.product_id;--> statement-breakpoint
ALTER TABLE "reviews" ALTER COLUMN "artisan_id" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "order_words" ADD CONSTRAINT "order_words_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop_views" ADD CONSTRAINT "shop_views_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "order_words_words_index" ON "order_words" USING gin ("words" gin_trgm_ops) WITH (gin_pending_list_limit=128);--> statement-breakpoint
CREATE INDEX "shop_views_day_index" ON "shop_views" USING btree ("day");--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "artisans_status_index" ON "artisans" USING btree ("status");--> statement-breakpoint
CREATE INDEX "stocks_low" ON "stocks" USING btree ("artisan_id") WHERE "stocks"."is_low";--> statement-breakpoint
CREATE INDEX "claims_status_index" ON "claims" USING btree ("status");--> statement-breakpoint
CREATE INDEX "messages_untold" ON "messages" USING btree ("at") WHERE not "messages"."is_read" and "messages"."told_at" is null;--> statement-breakpoint
CREATE INDEX "outbox_user_id_created_at_index" ON "outbox" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "outbox_created_at_index" ON "outbox" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "outbox_failed" ON "outbox" USING btree ("created_at") WHERE "outbox"."status" = 'failed';--> statement-breakpoint
CREATE INDEX "orders_created_at_sequence_index" ON "orders" USING btree ("created_at","sequence");--> statement-breakpoint
CREATE INDEX "parcels_artisan_id_confirmed_at_index" ON "parcels" USING btree ("artisan_id","confirmed_at");--> statement-breakpoint
CREATE INDEX "parcels_confirmed_at_index" ON "parcels" USING btree ("confirmed_at");--> statement-breakpoint
CREATE INDEX "parcels_unshipped" ON "parcels" USING btree ("artisan_id") WHERE "parcels"."status" in ('confirmed', 'in_making');--> statement-breakpoint
CREATE INDEX "chargebacks_status_index" ON "chargebacks" USING btree ("status");--> statement-breakpoint
CREATE INDEX "payouts_status_index" ON "payouts" USING btree ("status");--> statement-breakpoint
CREATE INDEX "credentials_status_index" ON "credentials" USING btree ("status");--> statement-breakpoint
CREATE INDEX "refund_lines_line_id_index" ON "refund_lines" USING btree ("line_id");--> statement-breakpoint
CREATE INDEX "refunds_parcel_id_index" ON "refunds" USING btree ("parcel_id");--> statement-breakpoint
CREATE INDEX "reviews_artisan_id_created_at_index" ON "reviews" USING btree ("artisan_id","created_at");--> statement-breakpoint
CREATE INDEX "reviews_unanswered" ON "reviews" USING btree ("artisan_id") WHERE "reviews"."response" is null and "reviews"."hidden_reason" is null;--> statement-breakpoint
CREATE INDEX "wishes_product_id_index" ON "wishes" USING btree ("product_id");--> statement-breakpoint
CREATE FUNCTION words_of_order(placed orders) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  RETURN (SELECT lower(concat_ws(' ', placed.number, name, email, phone, placed.address ->> 'name', placed.address ->> 'phone'))
    FROM users WHERE users.id = placed.buyer_id);
END $$;--> statement-breakpoint
CREATE FUNCTION note_order_words() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO order_words VALUES (NEW.id, NEW.created_at, NEW.sequence, words_of_order(NEW))
  ON CONFLICT (order_id) DO UPDATE SET words = excluded.words;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER order_words AFTER INSERT OR UPDATE OF address, buyer_id ON orders
FOR EACH ROW EXECUTE FUNCTION note_order_words();--> statement-breakpoint
CREATE FUNCTION note_buyer_words() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE order_words SET words = words_of_order(orders) FROM orders WHERE orders.buyer_id = NEW.id AND order_id = orders.id;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER buyer_words AFTER UPDATE OF name, email, phone ON users FOR EACH ROW
WHEN ((OLD.name, OLD.email, OLD.phone) IS DISTINCT FROM (NEW.name, NEW.email, NEW.phone)) EXECUTE FUNCTION note_buyer_words();--> statement-breakpoint
INSERT INTO order_words SELECT id, created_at, sequence, words_of_order(orders) FROM orders;
