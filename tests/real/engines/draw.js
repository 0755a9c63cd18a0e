// Draws map.tmj with Phaser's usual calls, and gives `done` the picture as a data URL.
/* global Phaser */
window.drawMap = (image, width, height, done) => new Phaser.Game({
  type: Phaser.CANVAS, width, height, transparent: true, pixelArt: true, audio: {noAudio: true},
  scene: {
    preload() {
      this.load.tilemapTiledJSON("map", "map.tmj");
      this.load.image("tiles", image);
    },
    create() {
      const map = this.make.tilemap({key: "map"});
      const tiles = map.addTilesetImage("tiles");
      for (const layer of map.layers) map.createLayer(layer.name, tiles);
      this.game.events.once("postrender", () => done(this.game.canvas.toDataURL()));
    },
  },
});
