import type {Query} from './query';
import type {Section} from './report';

/** Sections with the first chart drawn as the user asked, or with tables in place of charts. */
export function withChart(sections: readonly Section[], chart: Query['chart']): readonly Section[] {
  const first = sections.find(section => 'chartData' in section);
  if (!chart || !first) return sections;
  if (chart === 'table') {
    // A chart with lines of its own holds figures that no table repeats.
    return sections.filter(section => !('chartData' in section) || section.lines);
  }
  const isRound = chart === 'pie' || chart === 'doughnut';
  // Neither rates of growth nor two years make a whole.
  if (isRound && first.format === 'percent') return sections;
  const chartData = first.chartData.filter(
    item => !isRound || item.series === first.chartData[0].series,
  );
  return sections.map(section =>
    section === first ? {...first, kind: chart, chartData} : section,
  );
}
