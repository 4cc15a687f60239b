import { TestEnvironment } from 'jest-environment-jsdom';
import { quickenStyles } from './quickStyles';

/** Node's fetch sends only its own FormData, which refuses the form that React passes it on each submit. */
class SendableFormData extends FormData {
  constructor(..._form) {
    super();
  }
}

/** jsdom, with Node's own fetch, so that the client reaches the real test server. */
export default class BrowserWithNetwork extends TestEnvironment {
  constructor(config, context) {
    // The page has the server's own address, as it does in a browser.
    const testEnvironmentOptions = { url: process.env.TEST_API_URL };
    super({ ...config, projectConfig: { ...config.projectConfig, testEnvironmentOptions } }, context);
    quickenStyles(this.global);
    Object.assign(this.global, {
      fetch,
      Request,
      Response,
      Headers,
      FormData: SendableFormData,
      Blob,
      File,
      AbortController,
      AbortSignal,
      TextEncoder,
      TextDecoder,
      // Node's own would make objects of another realm, which Redux takes for class instances.
      structuredClone: (value) => this.global.JSON.parse(JSON.stringify(value)),
    });
  }
}
