import {screen} from '@testing-library/dom';
import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';

describe('AudioPlayer', () => {
  it('shows its description, and is named after it', async () => {
    const url = location.origin + '/a.mp3';
    await renderSurface(
      surface([{id: 'root', component: 'AudioPlayer', url, description: 'Episode 4'}]),
    );
    expect(screen.getByText('Episode 4')).toBeTruthy();
    expect(screen.getByRole('button', {name: /^Load audio .*Episode 4/})).toBeTruthy();
  });
});
