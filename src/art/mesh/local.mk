libart_a_SOURCES += \
	src/art/mesh/cap.c \
	src/art/mesh/cap.h \
	src/art/mesh/check.c \
	src/art/mesh/column.c \
	src/art/mesh/column.h \
	src/art/mesh/faces.c \
	src/art/mesh/faces.h \
	src/art/mesh/height.h \
	src/art/mesh/mesh.c \
	src/art/mesh/mesh.h \
	src/art/mesh/palette.c \
	src/art/mesh/palette.h \
	src/art/mesh/post.h \
	src/art/mesh/seam.c \
	src/art/mesh/seam.h \
	src/art/mesh/sections.c src/art/mesh/sections.h \
	src/art/mesh/strip.c \
	src/art/mesh/strip.h \
	src/art/mesh/write_glb.c \
	src/art/mesh/write_json.c \
	src/art/mesh/write_obj.c \
	src/art/mesh/write_svg.c \
	src/art/mesh/writer.c \
	src/art/mesh/writer.h
libdaemon_a_SOURCES += src/daemon/op_mesh.c

UNIT_TESTS += tests/unit/mesh/strips_test tests/unit/mesh/topology_test
EXTRA_DIST += tests/unit/mesh/solid.h
E2E_TESTS += tests/e2e/mesh_test.py
REAL_TESTS += tests/real/mesh_peers_test.py
BENCHMARKS += tests/bench/mesh.py
EXTRA_DIST += tests/support/meshes.py
dist_man_MANS += man/autotiled-mesh.5
FUZZERS += tests/fuzz/mesh_fuzz
