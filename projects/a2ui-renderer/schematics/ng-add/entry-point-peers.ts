const material = ['@angular/cdk', '@angular/forms', '@angular/material'];

/** The optional peers that each entry point needs, with the Angular packages that those need. */
export const entryPointPeers = {
  material,
  a2a: ['@a2a-js/sdk'],
  ap2: [...material, '@sd-jwt/core', 'jose'],
  mcp: ['@modelcontextprotocol/sdk'],
  charts: [
    ...material,
    '@angular/animations',
    '@angular/platform-browser-dynamic',
    '@swimlane/ngx-charts',
    'd3-color',
    'd3-scale',
    'd3-shape',
  ],
  maps: [
    ...material,
    '@angular/google-maps',
    '@googlemaps/js-api-loader',
    'd3-color',
    'd3-geo',
    'd3-selection',
    'd3-zoom',
    'supercluster',
    'topojson-client',
  ],
  table: material,
};

/** An entry point that has optional peers. */
export type Feature = keyof typeof entryPointPeers;
