INSERT INTO shop_views
SELECT artisan_id, day, sum(views) FROM product_views JOIN products ON products.id = product_id GROUP BY 1, 2;--> statement-breakpoint
DROP TABLE "product_views" CASCADE;
