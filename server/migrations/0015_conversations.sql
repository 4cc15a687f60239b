CREATE TABLE "conversation_reports" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "conversation_reports_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"conversation_id" text NOT NULL,
	"by" text NOT NULL,
	"ground" text NOT NULL,
	"note" text NOT NULL,
	"is_open" boolean DEFAULT true NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" text PRIMARY KEY NOT NULL,
	"shopper_id" text NOT NULL,
	"artisan_id" text NOT NULL,
	"shopper_blocks" boolean DEFAULT false NOT NULL,
	"artisan_blocks" boolean DEFAULT false NOT NULL,
	"closed_reason" text,
	"last_sequence" bigint,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "conversations_one_per_pair" UNIQUE("shopper_id","artisan_id"),
	CONSTRAINT "conversation_of_two" CHECK ("conversations"."shopper_id" <> "conversations"."artisan_id")
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "messages_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"conversation_id" text NOT NULL,
	"by" text NOT NULL,
	"text" text NOT NULL,
	"photos" text[] DEFAULT '{}' NOT NULL,
	"about" jsonb,
	"event" jsonb,
	"is_read" boolean DEFAULT false NOT NULL,
	"told_at" timestamp with time zone,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "is_private" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "conversation_reports" ADD CONSTRAINT "conversation_reports_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_shopper_id_users_id_fk" FOREIGN KEY ("shopper_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_artisan_id_artisans_id_fk" FOREIGN KEY ("artisan_id") REFERENCES "public"."artisans"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "conversation_reports_one_open_each" ON "conversation_reports" USING btree ("conversation_id","by") WHERE "conversation_reports"."is_open";--> statement-breakpoint
CREATE INDEX "conversations_artisan_id_last_sequence_index" ON "conversations" USING btree ("artisan_id","last_sequence");--> statement-breakpoint
CREATE INDEX "messages_conversation_id_sequence_index" ON "messages" USING btree ("conversation_id","sequence");--> statement-breakpoint
CREATE INDEX "messages_unread" ON "messages" USING btree ("conversation_id","by") WHERE not "messages"."is_read";