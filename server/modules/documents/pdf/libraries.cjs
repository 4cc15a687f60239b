// fontkit is only an ES module, which Jest cannot require. A .cjs file is not compiled, so its import() stays one.
exports.loadLibraries = async () => ({
  fontkit: await import('fontkit'),
  Pdf: (await import('pdfkit')).default,
});
