CREATE TABLE "credentials" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "credentials_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"artisan_id" text NOT NULL,
	"kind" text NOT NULL,
	"craft" text NOT NULL,
	"holder" text NOT NULL,
	"number" text NOT NULL,
	"scan" text NOT NULL,
	"category" text NOT NULL,
	"valid_until" text NOT NULL,
	"status" text DEFAULT 'unchecked' NOT NULL,
	"reason" text DEFAULT '' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"stated_at" timestamp with time zone NOT NULL,
	"decided_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "makings" (
	"product_id" text PRIMARY KEY NOT NULL,
	"artisan_id" text NOT NULL,
	"story" text DEFAULT '' NOT NULL,
	"photos" text[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "piece_records" (
	"line_id" text PRIMARY KEY NOT NULL,
	"artisan_id" text NOT NULL,
	"title" text NOT NULL,
	"variant" text NOT NULL,
	"image" text,
	"category" text NOT NULL,
	"maker" jsonb NOT NULL,
	"owner_name" text NOT NULL,
	"place" text NOT NULL,
	"materials" text[] NOT NULL,
	"made_to_order" boolean NOT NULL,
	"made_on" text DEFAULT '' NOT NULL,
	"story" text DEFAULT '' NOT NULL,
	"photos" text[] DEFAULT '{}' NOT NULL,
	"usual_making" jsonb NOT NULL,
	"sent" integer,
	"returned" integer DEFAULT 0 NOT NULL,
	"amended_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "pieces" (
	"serial" text PRIMARY KEY NOT NULL,
	"line_id" text NOT NULL,
	"unit" integer NOT NULL,
	"is_named" boolean DEFAULT false NOT NULL,
	CONSTRAINT "pieces_one_per_unit" UNIQUE("line_id","unit")
);
--> statement-breakpoint
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "makings" ADD CONSTRAINT "makings_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "makings" ADD CONSTRAINT "makings_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "piece_records" ADD CONSTRAINT "piece_records_line_id_order_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."order_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "piece_records" ADD CONSTRAINT "piece_records_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pieces" ADD CONSTRAINT "pieces_line_id_piece_records_line_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."piece_records"("line_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "credentials_artisan_id_index" ON "credentials" USING btree ("artisan_id");--> statement-breakpoint
CREATE INDEX "piece_records_artisan_id_index" ON "piece_records" USING btree ("artisan_id");