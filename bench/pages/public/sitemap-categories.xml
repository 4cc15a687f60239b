<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url>
    <loc>http://127.0.0.1:34427/kids</loc>
    <lastmod>2026-12-29T04:18:25.385Z</lastmod>
    <changefreq>daily</changefreq>
    <priority>0.8</priority>
  </url>
  <url>
    <loc>http://127.0.0.1:34427/women</loc>
    <lastmod>2026-12-29T04:18:25.385Z</lastmod>
    <changefreq>daily</changefreq>
    <priority>0.8</priority>
  </url>
  <url>
    <loc>http://127.0.0.1:34427/men</loc>
    <lastmod>2026-12-29T04:18:25.385Z</lastmod>
    <changefreq>daily</changefreq>
    <priority>0.8</priority>
  </url>
  <url>
    <loc>http://127.0.0.1:34427/accessories</loc>
    <lastmod>2026-12-29T04:18:45.883Z</lastmod>
    <changefreq>daily</changefreq>
    <priority>0.8</priority>
  </url>
</urlset>
