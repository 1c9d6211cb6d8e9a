import {screen} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {A2uiConfirmationHarness, A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {claim} from '../../rizzcharts/src/playground/gallery/claim';
import {data} from '../tests/test-support/messages';
import {click, fill, settle, visibleText} from '../tests/test-support/user';
import {renderFlow} from './test-support/render-flow';

describe("The playground's claim", () => {
  it('survives a snapshot at each stage', async () => {
    const agent = new A2uiScriptedAgent({
      onAction: action =>
        Object.entries(claim.answer!(action)).map(([path, value]) => data(path, value)),
    });
    const {send, reload, loader, errors} = await renderFlow([...claim.components], claim.data, {
      agent,
    });
    const submit = async () => {
      await click('button', 'Submit claim');
      await screen.findByRole('alertdialog');
      await (await loader.getHarness(A2uiConfirmationHarness)).confirm();
      await settle();
    };
    await send(data('/claim/policy', 'P-10001'));
    await click('button', 'Yesterday');
    await click('button', 'Next');
    await click('button', 'Remove Shelving');
    await click('button', 'Add item');
    await fill('Item, row 2', 'Rug');
    await fill('Price, row 2', '0.30');
    const photo = new File(['generated'], 'floor.png', {type: 'image/png'});
    await userEvent.upload(screen.getByLabelText('Photo of the damage'), photo);
    await screen.findByRole('button', {name: 'Remove floor.png'});
    await reload();
    expect(visibleText()).toMatch(/Total \$779\.10.*floor\.png/s);

    await click('button', 'Next');
    await click('checkbox', 'These details are true');
    await submit();
    await reload();
    await click('button', 'Next');
    expect(visibleText()).toContain('This invoice has been claimed before.');

    await fill('Invoice number', 'INV-2002');
    await click('button', 'Next');
    await submit();
    await reload();
    expect(visibleText()).toContain('Claim created');
    await click('button', 'Submit claim');
    expect(screen.queryByRole('alertdialog')).toBeNull();
    expect(agent.actions().map(({name}) => name)).toEqual(['submit', 'submit']);
    expect(agent.actions()[1].context['claim']).toEqual(
      jasmine.objectContaining({
        invoice: 'INV-2002',
        items: [jasmine.anything(), jasmine.objectContaining({item: 'Rug', price: 0.3})],
        photos: [jasmine.objectContaining({fileName: 'floor.png'})],
      }),
    );
    expect(errors).toEqual([]);
  });
});
