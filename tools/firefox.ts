import {once} from 'node:events';
import {createServer, type AddressInfo} from 'node:net';

/**
 * Firefox's settings for tests: no request leaves loopback. It has no flag for that, so all else
 * goes to a proxy that hangs up, and that lasts as long as this process.
 */
export async function firefoxPrefs(): Promise<Record<string, string | number | boolean>> {
  const proxy = createServer(socket => socket.destroy());
  await once(proxy.unref().listen(0, '127.0.0.1'), 'listening');
  const {port} = proxy.address() as AddressInfo;
  return {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    // A headless window never has the focus, and so would send no focus events.
    'focusmanager.testmode': true,
    // The dialogs and tabs of a first run would cover the page.
    'browser.aboutwelcome.enabled': false,
    'browser.preonboarding.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'datareporting.policy.dataSubmissionEnabled': false,
  };
}
