# For `godot3-server -s`: autotiles cells.json with sheet.tres, and writes what it picked.
extends SceneTree


# The server has no importer, so each PNG is put in the cache under its own path.
func cache_textures() -> Array:
	var textures := []
	for name in ["sheet.png", "sheet-packed.png"]:
		if File.new().file_exists(name):
			var texture := ImageTexture.new()
			texture.take_over_path("res://" + name)
			textures.append(texture)
	return textures


func _init() -> void:
	var textures := cache_textures()
	var file := File.new()
	file.open("cells.json", File.READ)
	var cells: Array = parse_json(file.get_as_text())
	var map := TileMap.new()
	map.tile_set = load("res://sheet.tres")
	for y in cells.size():
		for x in cells[y].size():
			if cells[y][x]:
				map.set_cell(x, y, 0)
	map.update_bitmask_region()

	var picked := []
	for cell in map.get_used_cells():
		var tile := map.get_cell_autotile_coord(cell.x, cell.y)
		picked.append([cell.x, cell.y, tile.x, tile.y])
	var region := map.tile_set.tile_get_region(0)
	file.open("picked.json", File.WRITE)
	file.store_string(to_json({
		"cells": picked,
		"has_texture": map.tile_set.tile_get_texture(0) in textures,
		"region": [region.position.x, region.position.y],
		"spacing": map.tile_set.autotile_get_spacing(0),
	}))
	file.close()
	map.free()
	quit()
