libart_a_SOURCES += src/art/tileset/upload.h src/art/tileset/layout.h src/art/tileset/tileset.h src/art/tileset/drawn.h src/art/tileset/scene.h
