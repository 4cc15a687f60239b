CREATE TABLE "promises" (
	"parcel_id" text PRIMARY KEY NOT NULL,
	"needed_by" date,
	"warned_of" text,
	"delayed_to" date
);
--> statement-breakpoint
CREATE TABLE "slots" (
	"artisan_id" text NOT NULL,
	"day" date NOT NULL,
	"place" integer NOT NULL,
	"line_id" text NOT NULL,
	CONSTRAINT "slots_artisan_id_day_place_pk" PRIMARY KEY("artisan_id","day","place")
);
--> statement-breakpoint
CREATE TABLE "workbenches" (
	"artisan_id" text PRIMARY KEY NOT NULL,
	"weekdays" integer[] DEFAULT '{1,2,3,4,5,6,0}' NOT NULL,
	"days_off" date[] DEFAULT '{}' NOT NULL,
	"places" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "bench_is_worked" CHECK (cardinality("workbenches"."weekdays") > 0 and "workbenches"."places" > 0)
);
--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "batch_size" integer;--> statement-breakpoint
ALTER TABLE "promises" ADD CONSTRAINT "promises_parcel_id_parcels_id_fk" FOREIGN KEY ("parcel_id") REFERENCES "public"."parcels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "slots" ADD CONSTRAINT "slots_artisan_id_workbenches_artisan_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."workbenches"("artisan_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "slots" ADD CONSTRAINT "slots_line_id_order_lines_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."order_lines"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workbenches" ADD CONSTRAINT "workbenches_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "slots_line_id_index" ON "slots" USING btree ("line_id");