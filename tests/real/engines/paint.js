// For `tiled --evaluate paint.js FOLDER`: paints job.json's strokes with the terrain brush.
/* global tiled, TextFile, TileMap, TileLayer */
const folder = `${tiled.scriptArguments[0]}/`;
const job = JSON.parse(new TextFile(`${folder}job.json`).readAll());
const tileset = tiled.tilesetFormatForFile(folder + job.tileset).read(folder + job.tileset);
const wangset = tileset.wangSets[0];

function colourNamed(name) {
  for (let colour = 1; colour <= wangset.colorCount; colour++) {
    if (wangset.colorName(colour) === name) return colour;
  }
  return 0;
}

const map = new TileMap();
map.setSize(job.width, job.height);
map.setTileSize(tileset.tileWidth, tileset.tileHeight);
map.addTileset(tileset);
const layer = new TileLayer();
layer.width = job.width;
layer.height = job.height;
map.addLayer(layer);

const brush = layer.wangEdit(wangset);
for (const [x, y, bit, isTerrain] of job.strokes) {
  brush.setWangIndex(x, y, bit, colourNamed(isTerrain ? job.terrain : job.ground));
}
brush.apply();

const rows = Array.from({length: job.height}, (_, y) =>
  Array.from({length: job.width}, (_, x) => layer.cellAt(x, y).tileId));
const reply = new TextFile(`${folder}painted.json`, TextFile.WriteOnly);
reply.write(JSON.stringify({rows, imageWidth: tileset.tile(0).image.width}));
reply.commit();
tiled.mapFormat("tmx").write(map, `${folder}painted.tmx`);
