import {renderChart, sales, years} from '../test-support/render-chart';

/** Catches the next download, so that no file is written. */
function nextDownload() {
  return new Promise<{name: string; file: Blob}>(resolve => {
    const createUrl = spyOn(URL, 'createObjectURL').and.callThrough();
    spyOn(HTMLAnchorElement.prototype, 'click').and.callFake(function (this: HTMLAnchorElement) {
      resolve({name: this.download, file: createUrl.calls.mostRecent().args[0] as Blob});
    });
  });
}

describe('Chart downloads', () => {
  it('saves CSV with a column for each series', async () => {
    const {click} = await renderChart({type: 'line', title: '売上 / Q3'}, years);
    const download = nextDownload();

    await click('Download CSV');

    const {name, file} = await download;
    expect(name).toBe('売上-Q3.csv');
    expect([...new Uint8Array(await file.arrayBuffer()).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(await file.text()).toBe(
      '"Label","2025","2026"\r\n"Jan",10,30\r\n"Feb",20,-5\r\n"Mar",15,\r\n',
    );
  });

  it('keeps text as text in a spreadsheet', async () => {
    const labels = ['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t1', '＝1', 'a",=1\n=2'];
    const items = labels.map(label => ({label, series: '=S', value: -1}));
    const {click} = await renderChart({type: 'bar'}, items);
    const download = nextDownload();

    await click('Download CSV');

    expect((await (await download).file.text()).split('\r\n')).toEqual([
      `"Label","'=S"`,
      ...labels.slice(0, -1).map(label => `"'${label}",-1`),
      '"a"",=1\n=2",-1',
      '',
    ]);
  });

  it('saves the level that is open', async () => {
    const {click} = await renderChart({}, sales);
    const download = nextDownload();

    await click(/Apparel/);
    await click('Download CSV');

    expect((await download).name).toBe('Sales-Apparel.csv');
    expect(await (await download).file.text()).toContain('"Tops",400\r\n"Shoes",200');
  });

  for (const type of ['pie', 'bar']) {
    it(`saves an opaque PNG in which each ${type} has its colour and its share`, async () => {
      const {click} = await renderChart({type}, [
        {label: 'Red', value: 3, color: '#ff0000'},
        {label: 'Blue', value: 1, color: '#0000ff'},
      ]);
      const download = nextDownload();

      await click('Download PNG');

      const {name, file} = await download;
      const image = await createImageBitmap(file);
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const {buffer} = context.getImageData(0, 0, image.width, image.height).data;
      const pixels = new Uint32Array(buffer);
      const count = (abgr: number) => pixels.filter(pixel => pixel === abgr).length;

      expect([name, file.type]).toEqual(['Sales.png', 'image/png']);
      expect(count(0xff0000ff) / count(0xffff0000)).toBeCloseTo(3, 0);
      expect(pixels.every(pixel => pixel >>> 24 === 0xff)).toBeTrue();
    });
  }
});
