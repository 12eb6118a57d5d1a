/** How the first edition of the campaign was picked: each pack's band of tangle, and its names. */
import type { Range } from "./random.ts";

export interface PackPlan {
  id: string;
  title: string;
  tangle: Range;
  /** One level is picked for each name. */
  names: string[];
}

const names = (list: string): string[] => list.split(",").map((name) => name.trim());

export const PACK_PLANS: PackPlan[] = [
  {
    id: "porch",
    title: "Porch",
    tangle: [5, 8],
    names: names(`Doormat, Doorbell, Milk Bottles, Morning Paper, Flowerpot, Umbrella Stand,
      Muddy Boots, Letterbox, Watering Can, Wind Chimes, Garden Gate, Spare Key, Bird Feeder,
      Rocking Chair, Lemonade, Sleeping Cat, Window Box, Bicycle, Honeysuckle, Hammock,
      Picnic Basket, Swallow's Nest, Pumpkins, Fireflies, Porch Light`),
  },
  {
    id: "cellar",
    title: "Cellar",
    tangle: [9, 13],
    names: names(`Trapdoor, Creaky Stair, Candle End, Jam Jars, Apple Rack, Cobweb, Coal Chute,
      Potato Sacks, Mouse Hole, Pickles, Low Beam, Old Trunk, Fuse Box, Cider Press, Mushrooms,
      Cheese Wheel, Copper Pipes, Winter Stores, Sledge, Boiler, Oak Barrels, Loose Brick, Echo,
      Good Vintage, Hidden Door`),
  },
  {
    id: "workshop",
    title: "Workshop",
    tangle: [14, 19],
    names: names(`Apron, Sawdust, Pencil Stub, Tape Measure, Mallet, Glue Pot, Sandpaper, Chisel,
      Spirit Level, Nuts and Bolts, Hinge, Oil Can, Workbench, Set Square, Bellows, Anvil, Ratchet,
      Pulley, Lathe, Jigsaw, Mortise, Dovetail, Flywheel, Clockwork, Masterpiece`),
  },
  {
    id: "harbour",
    title: "Harbour",
    tangle: [20, 26],
    names: names(`Sea Breeze, Slipway, Gulls, Rowing Boat, Lobster Pots, Jetty, Low Tide, Bell Buoy,
      Fish Market, Gangplank, Ferry, Tugboat, Reef Knot, Capstan, Tea Chests, Customs House,
      Dry Dock, Ballast, Cargo Hold, Foghorn, Breakwater, Undertow, Spring Tide, Tall Ship,
      Lighthouse`),
  },
  {
    id: "vault",
    title: "Vault",
    tangle: [27, Infinity],
    names: names(`Night Watch, Marble Hall, Ledger, Wax Seal, Iron Grille, Small Change, Keyring,
      Strongbox, Silver Spoons, Title Deeds, Pearls, Tripwire, False Bottom, Doubloons, Tumblers,
      Cipher, Amber, Time Lock, Gold Bars, Sapphire, Combination, Old Master, Skeleton Key,
      Crown Jewels, Dragon's Hoard`),
  },
];
