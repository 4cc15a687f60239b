CREATE TABLE "catalog_changes" (
	"kind" text NOT NULL,
	"id" text NOT NULL,
	"transaction" "xid8" DEFAULT pg_current_xact_id() NOT NULL,
	"at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
DROP INDEX "products_category_index";--> statement-breakpoint
CREATE INDEX "catalog_changes_transaction_index" ON "catalog_changes" USING btree ("transaction");--> statement-breakpoint
CREATE INDEX "products_category_price_index" ON "products" USING btree ("category","price");--> statement-breakpoint
CREATE INDEX "variants_stock_id_index" ON "variants" USING btree ("stock_id");--> statement-breakpoint
CREATE FUNCTION note_catalog_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  CASE TG_TABLE_NAME
    WHEN 'stocks' THEN
      INSERT INTO catalog_changes (kind, id) SELECT DISTINCT 'stock', product_id FROM variants WHERE stock_id = NEW.id;
    WHEN 'products' THEN INSERT INTO catalog_changes (kind, id) VALUES ('piece', coalesce(NEW.id, OLD.id));
    WHEN 'variants' THEN INSERT INTO catalog_changes (kind, id) VALUES ('piece', coalesce(NEW.product_id, OLD.product_id));
    WHEN 'artisans' THEN INSERT INTO catalog_changes (kind, id) VALUES ('shop', coalesce(NEW.id, OLD.id));
    WHEN 'workbenches', 'slots' THEN
      INSERT INTO catalog_changes (kind, id) VALUES ('shop', coalesce(NEW.artisan_id, OLD.artisan_id));
    ELSE INSERT INTO catalog_changes (kind, id) VALUES ('rules', '');
  END CASE;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER note_change AFTER UPDATE ON stocks FOR EACH ROW
  WHEN (OLD.available IS DISTINCT FROM NEW.available) EXECUTE FUNCTION note_catalog_change();--> statement-breakpoint
DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['products', 'variants', 'artisans', 'workbenches', 'slots'] LOOP
    EXECUTE format('CREATE TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON %I
      FOR EACH ROW EXECUTE FUNCTION note_catalog_change()', name);
  END LOOP;
  FOREACH name IN ARRAY ARRAY['categories', 'gst_rules', 'synonyms', 'search_words'] LOOP
    EXECUTE format('CREATE TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON %I
      FOR EACH STATEMENT EXECUTE FUNCTION note_catalog_change()', name);
  END LOOP;
END $$;--> statement-breakpoint
-- The changes of the transactions that have ended since a snapshot. The upper bound leaves out rows that a restore has
-- brought from another cluster. The plan is kept, so it must not be one that suits only an empty table.
CREATE FUNCTION catalog_changes_since(seen pg_snapshot) RETURNS json
LANGUAGE plpgsql STABLE STRICT SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  RETURN (SELECT json_agg(change) FROM (
    SELECT kind, id FROM catalog_changes
      WHERE transaction >= pg_snapshot_xmax(seen) AND transaction < pg_snapshot_xmax(pg_current_snapshot())
    UNION
    SELECT kind, id FROM catalog_changes WHERE transaction = ANY (ARRAY(SELECT pg_snapshot_xip(seen)))
  ) change);
END $$;
