<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <sitemap>
    <loc>http://127.0.0.1:34427/sitemap-products.xml</loc>
    <lastmod>2026-12-29T04:18:53.782Z</lastmod>
  </sitemap>
  <sitemap>
    <loc>http://127.0.0.1:34427/sitemap-categories.xml</loc>
    <lastmod>2026-12-29T04:18:45.883Z</lastmod>
  </sitemap>
  <sitemap>
    <loc>http://127.0.0.1:34427/sitemap-static.xml</loc>
  </sitemap>
</sitemapindex>
