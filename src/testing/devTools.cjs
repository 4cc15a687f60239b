// Redux DevTools' packages are ES modules, which Jest loads only from a file that it does not transform.
module.exports = async () => ({
  ...(await import('@redux-devtools/instrument')),
  ...(await import('@redux-devtools/utils')),
});
