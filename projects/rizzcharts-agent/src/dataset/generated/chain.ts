/** A store of the made-up chain. `size` is its usual day's sales in dollars. */
export interface ChainStore {
  readonly name: string;
  readonly region: string;
  readonly state: string;
  readonly city: string;
  readonly lat: number;
  readonly lng: number;
  readonly size: number;
}

type StoreRow = [name: string, city: string, state: string, lat: number, lng: number, size: number];

const STORES_BY_REGION: Record<string, StoreRow[]> = {
  West: [
    ['Santa Monica Branch', 'Los Angeles', 'California', 34.0195, -118.4912, 9800],
    ['Downtown Flagship', 'Los Angeles', 'California', 34.0488, -118.2518, 14200],
    ['Hollywood Boulevard', 'Los Angeles', 'California', 34.1016, -118.3287, 8100],
    ['Pasadena Old Town', 'Los Angeles', 'California', 34.1458, -118.1508, 5600],
    ['Long Beach Outlet', 'Los Angeles', 'California', 33.7701, -118.1937, 4700],
    ['Beverly Hills Boutique', 'Los Angeles', 'California', 34.0696, -118.4053, 7400],
    ['San Diego Gaslamp', 'San Diego', 'California', 32.7115, -117.1599, 6300],
    ['San Francisco Union Square', 'San Francisco', 'California', 37.788, -122.4075, 11200],
    ['Portland Pearl District', 'Portland', 'Oregon', 45.5289, -122.6819, 4900],
    ['Seattle Pike Street', 'Seattle', 'Washington', 47.6101, -122.3366, 8600],
    ['Denver Cherry Creek', 'Denver', 'Colorado', 39.7177, -104.9531, 6100],
    ['Phoenix Camelback', 'Phoenix', 'Arizona', 33.5092, -112.029, 5200],
  ],
  Midwest: [
    ['Chicago Loop', 'Chicago', 'Illinois', 41.8837, -87.6278, 7600],
    ['Chicago Lincoln Park', 'Chicago', 'Illinois', 41.9214, -87.6513, 6200],
    ['Minneapolis Nicollet', 'Minneapolis', 'Minnesota', 44.9759, -93.2733, 5400],
    ['Detroit Woodward', 'Detroit', 'Michigan', 42.3347, -83.0487, 4100],
    ['Columbus Short North', 'Columbus', 'Ohio', 39.9784, -83.0043, 4500],
    ['St. Louis Central West End', 'St. Louis', 'Missouri', 38.6446, -90.2615, 3800],
    ['Kansas City Plaza', 'Kansas City', 'Missouri', 39.0421, -94.5917, 4200],
  ],
  South: [
    ['Austin South Congress', 'Austin', 'Texas', 30.2489, -97.7501, 7900],
    ['Dallas Uptown', 'Dallas', 'Texas', 32.8021, -96.8003, 7200],
    ['Houston Rice Village', 'Houston', 'Texas', 29.7163, -95.4156, 7700],
    ['Atlanta Buckhead', 'Atlanta', 'Georgia', 33.8391, -84.3798, 6800],
    ['Miami Brickell', 'Miami', 'Florida', 25.7663, -80.1932, 8300],
    ['Orlando Lake Eola', 'Orlando', 'Florida', 28.5437, -81.3731, 5100],
    ['Nashville Gulch', 'Nashville', 'Tennessee', 36.1525, -86.7843, 4800],
    ['Charlotte South End', 'Charlotte', 'North Carolina', 35.2125, -80.8588, 4400],
    ['New Orleans Magazine Street', 'New Orleans', 'Louisiana', 29.9254, -90.0822, 3600],
  ],
  Northeast: [
    ['New York SoHo', 'New York', 'New York', 40.7233, -74.0006, 15400],
    ['Brooklyn Williamsburg', 'New York', 'New York', 40.7171, -73.9574, 8800],
    ['Boston Back Bay', 'Boston', 'Massachusetts', 42.3503, -71.081, 8200],
    ['Philadelphia Rittenhouse', 'Philadelphia', 'Pennsylvania', 39.9496, -75.1718, 6400],
    ['Pittsburgh Shadyside', 'Pittsburgh', 'Pennsylvania', 40.4513, -79.9334, 3500],
    ['Providence Downcity', 'Providence', 'Rhode Island', 41.8226, -71.4134, 3300],
    ['Buffalo Elmwood', 'Buffalo', 'New York', 42.9184, -78.877, 3100],
    ['Hartford Front Street', 'Hartford', 'Connecticut', 41.7627, -72.6712, 3400],
  ],
};

/** The chain's stores. A store's id is its position, from 1. */
export const STORES: readonly ChainStore[] = Object.entries(STORES_BY_REGION).flatMap(
  ([region, rows]) =>
    rows.map(([name, city, state, lat, lng, size]) => ({
      name,
      region,
      state,
      city,
      lat,
      lng,
      size,
    })),
);

/** The true outliers: each year, these stores grow by this factor more than the chain does. */
export const OUTLIER_GROWTH: Readonly<Record<string, number>> = {
  'Santa Monica Branch': 1.18,
  'Long Beach Outlet': 0.83,
  'Chicago Loop': 0.78,
  'Austin South Congress': 1.26,
  'Brooklyn Williamsburg': 1.21,
};

/** The chain's sales in each month against an average one, from January. */
export const SEASON = [0.84, 0.82, 0.92, 0.95, 1, 0.98, 1.01, 1.06, 0.96, 0.99, 1.18, 1.42];

/** The chain's sales on each weekday against an average one, from Sunday. */
export const WEEK = [1.08, 0.84, 0.85, 0.89, 0.95, 1.11, 1.28];

/** A sub-category, whose `share` of sales rises by `swing` in its `peak` month (1 to 12). */
export interface ChainProduct {
  readonly category: string;
  readonly subcategory: string;
  readonly share: number;
  readonly peak: number;
  readonly swing: number;
  /** The usual price in dollars, and the part of it that is profit. */
  readonly price: number;
  readonly margin: number;
  readonly names: readonly string[];
}

type ProductRow = [
  subcategory: string,
  share: number,
  peak: number,
  swing: number,
  price: number,
  margin: number,
  names: string,
];

const PRODUCTS_BY_CATEGORY: Record<string, ProductRow[]> = {
  Apparel: [
    ['Tops', 12, 6, 0.25, 32, 0.52, 'Linen Shirt, Crew Tee, Merino Sweater'],
    ['Bottoms', 14, 8, 0.15, 58, 0.48, 'Slim Jeans, Chino Trousers, Pleated Skirt'],
    ['Outerwear', 8, 12, 0.7, 145, 0.45, 'Rain Jacket, Down Parka, Wool Coat'],
    ['Footwear', 5, 8, 0.2, 88, 0.42, 'Canvas Sneakers, Trail Boots, Leather Loafers'],
  ],
  Electronics: [
    ['Phones', 11, 10, 0.25, 520, 0.14, 'Pocket Phone, Camera Phone, Folding Phone'],
    ['Laptops', 10, 9, 0.3, 890, 0.11, 'Travel Laptop, Studio Laptop, Gaming Laptop'],
    ['TVs', 4, 12, 0.5, 610, 0.16, 'Bedroom TV, Cinema TV, OLED TV'],
    ['Audio', 3, 12, 0.35, 115, 0.3, 'Wireless Earbuds, Desk Speaker, Soundbar'],
  ],
  'Home Goods': [
    ['Furniture', 7, 5, 0.2, 290, 0.36, 'Oak Table, Reading Chair, Bookcase'],
    ['Kitchen', 5, 11, 0.25, 54, 0.4, 'Chef Knife, Iron Skillet, Glass Kettle'],
    ['Garden', 4, 5, 0.75, 38, 0.38, 'Clay Planter, Hose Reel, Pruning Shears'],
  ],
  'Health & Beauty': [
    ['Skincare', 5, 7, 0.2, 27, 0.6, 'Night Cream, Sunscreen, Face Serum'],
    ['Makeup', 3, 12, 0.15, 21, 0.62, 'Lipstick, Mascara, Foundation'],
    ['Wellness', 3, 1, 0.4, 25, 0.5, 'Yoga Mat, Vitamins, Sleep Mask'],
  ],
  Other: [
    ['Toys', 3, 12, 0.7, 29, 0.35, 'Building Blocks, Plush Bear, Jigsaw Puzzle'],
    ['Books', 3, 8, 0.15, 19, 0.28, 'Cookbook, Mystery Novel, World Atlas'],
  ],
};

/** What the chain sells. A product's id is its position, from 1. */
export const PRODUCTS: readonly ChainProduct[] = Object.entries(PRODUCTS_BY_CATEGORY).flatMap(
  ([category, rows]) =>
    rows.map(([subcategory, share, peak, swing, price, margin, names]) => ({
      category,
      subcategory,
      share,
      peak,
      swing,
      price,
      margin,
      names: names.split(', '),
    })),
);
