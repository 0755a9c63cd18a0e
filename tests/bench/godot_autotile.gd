# Prints the best seconds that Godot 3 takes to autotile map.json with the 47 blob tiles.
extends SceneTree

const BLOB_BITS := [2, 4, 32, 256, 128, 64, 8, 1]
const CENTRE := 16


func blob_tiles() -> TileSet:
	var tiles := TileSet.new()
	tiles.create_tile(0)
	tiles.tile_set_tile_mode(0, TileSet.AUTO_TILE)
	tiles.autotile_set_bitmask_mode(0, TileSet.BITMASK_3X3_MINIMAL)
	var count := 0
	for mask in range(256):
		if mask & 0xAA & ~(mask << 1 & (mask >> 1 | mask << 7)):
			continue
		var bits := CENTRE
		for bit in range(8):
			bits |= BLOB_BITS[bit] * (mask >> bit & 1)
		tiles.autotile_set_bitmask(0, Vector2(count, 0), bits)
		count += 1
	return tiles


func _init() -> void:
	var file := File.new()
	var _error := file.open("map.json", File.READ)
	var rows: Array = parse_json(file.get_as_text())["rows"]
	var map := TileMap.new()
	map.tile_set = blob_tiles()
	for y in range(rows.size()):
		for x in range(rows[y].size()):
			if rows[y][x]:
				map.set_cell(x, y, 0)
	var best := INF
	for _run in range(3):
		var start := OS.get_ticks_usec()
		map.update_bitmask_region()
		best = min(best, (OS.get_ticks_usec() - start) / 1e6)
	print("seconds ", best)
	map.free()
	quit()
