CREATE TABLE "commissions" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "commissions_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"conversation_id" text NOT NULL,
	"shopper_id" text NOT NULL,
	"artisan_id" text NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"materials" text[] NOT NULL,
	"category" text NOT NULL,
	"hsn" text NOT NULL,
	"gst_rate" integer,
	"price" bigint NOT NULL,
	"shipping" bigint NOT NULL,
	"deposit_percent" integer NOT NULL,
	"work_days" integer NOT NULL,
	"ready_by" date NOT NULL,
	"changes" integer NOT NULL,
	"valid_until" date NOT NULL,
	"ending" text,
	"order_id" text,
	"changes_asked" integer DEFAULT 0 NOT NULL,
	"photos" text[] DEFAULT '{}' NOT NULL,
	"due_at" timestamp with time zone,
	"is_reminded" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "commissions_orderId_unique" UNIQUE("order_id")
);
--> statement-breakpoint
ALTER TABLE "gateway_orders" DROP CONSTRAINT "gateway_orders_orderId_unique";--> statement-breakpoint
ALTER TABLE "order_lines" ALTER COLUMN "product_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "order_lines" ALTER COLUMN "variant_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "order_lines" ADD COLUMN "stage" text;--> statement-breakpoint
ALTER TABLE "parcels" ADD COLUMN "shown_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "parcels" ADD COLUMN "approved_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "parcels" ADD COLUMN "balance_paid_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "parcels" ADD COLUMN "forfeited_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "failed_payments" ADD COLUMN "is_balance" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "gateway_orders" ADD COLUMN "is_balance" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "gateway_orders" ADD COLUMN "started_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "is_balance" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_shopper_id_users_id_fk" FOREIGN KEY ("shopper_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "commissions" ADD CONSTRAINT "commissions_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "commissions_conversation_id_index" ON "commissions" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "commissions_due_at_index" ON "commissions" USING btree ("due_at") WHERE "commissions"."due_at" is not null;--> statement-breakpoint
ALTER TABLE "gateway_orders" ADD CONSTRAINT "gateway_orders_one_per_payment" UNIQUE("order_id","is_balance");--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "line_listed_or_staged" CHECK (("order_lines"."stage" is null) = ("order_lines"."product_id" is not null));