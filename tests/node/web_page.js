// Usage: node web_page.js FOLDER [PICTURE]
// Serves a web export on loopback, runs it in headless Chromium, and fails unless it shows a moving crowd.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

const [folder, picturePath] = process.argv.slice(2);
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

const server = createServer((request, response) => {
  const file = path.join(folder, path.basename(decodeURIComponent(request.url)));
  response.writeHead(existsSync(file) ? 200 : 404, { 'Content-Type': TYPES[path.extname(file)] ?? 'text/plain' });
  response.end(existsSync(file) ? readFileSync(file) : '');
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const origin = `http://127.0.0.1:${server.address().port}`;

const browser = await chromium.launch({
  executablePath: process.env.PATH.split(path.delimiter).map((bin) => path.join(bin, 'chromium')).find(existsSync),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
});
const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
page.setDefaultTimeout(200_000);
const faults = [];
page.on('pageerror', (error) => faults.push(error.message));
page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
await page.route((url) => url.origin !== origin, (route) => {
  faults.push(`It asked the network for ${route.request().url()}`);
  return route.abort();
});

async function runUntil(seconds) {
  for (;;) {
    assert.deepEqual(faults, []);
    const status = /^(\d+) agents, (\d+) s/.exec(await page.textContent('#status'));
    if (status && Number(status[2]) >= seconds) {
      return Number(status[1]);
    }
    await page.waitForTimeout(200);
  }
}

async function picture() {
  return page.screenshot({ style: 'aside { visibility: hidden; }' });
}

function pixelsThatDiffer(first, second) {
  const [a, b] = [first, second].map((file) => PNG.sync.read(file).data);
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    count += Math.abs(a[at] - b[at]) + Math.abs(a[at + 1] - b[at + 1]) + Math.abs(a[at + 2] - b[at + 2]) > 60;
  }
  return count;
}

try {
  await page.goto(`${origin}/index.html`);
  const agents = await runUntil(1);
  assert.ok(agents >= 200, `${agents} agents`);
  assert.equal(await page.textContent('h1'), JSON.parse(readFileSync(path.join(folder, 'crowd.json'))).name);
  const early = await picture();
  await page.getByLabel('Rain').check();
  await runUntil(3);
  assert.ok(await page.getByLabel('Rain').isChecked());
  await page.getByText('Pause').click();
  const late = await picture();
  // The camera and the props stand still, so what changes is the crowd: an agent covers some tens of pixels.
  assert.ok(pixelsThatDiffer(early, late) > 15 * agents, `${pixelsThatDiffer(early, late)} pixels changed`);
  assert.equal(pixelsThatDiffer(late, await picture()), 0);
  assert.deepEqual(faults, []);
  if (picturePath) {
    writeFileSync(picturePath, await page.screenshot());
  }
} finally {
  await browser.close();
  server.close();
}
