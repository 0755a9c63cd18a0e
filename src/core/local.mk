libcore_a_SOURCES += \
	src/core/buffer.c src/core/buffer.h src/core/document/cursor.c src/core/document/cursor.h \
	src/core/document/legend.c src/core/document/levels.c src/core/document/levels.h \
	src/core/document/read.c src/core/document/rows.c src/core/document/rows.h \
	src/core/document/write.c src/core/embedded.c src/core/embedded.h src/core/file.c \
	src/core/file.h src/core/json.c src/core/json.h src/core/lattice.c src/core/lattice.h \
	src/core/limits.c src/core/limits.h src/core/map.c src/core/map.h src/core/memory.c \
	src/core/memory.h src/core/names.c src/core/names.h src/core/noise.c src/core/noise.h \
	src/core/number.h src/core/numerals.h src/core/problem.c src/core/problem.h \
	src/core/registry.c src/core/registry.h src/core/resolve.c src/core/resolve.h \
	src/core/resolver/compile.c src/core/resolver/explain.c src/core/resolver/fallback.c \
	src/core/resolver/job.c src/core/resolver/job.h src/core/resolver/overlays.c \
	src/core/resolver/paths.c src/core/resolver/reply.c src/core/resolver/seams.c \
	src/core/resolver/seams.h src/core/resolver/tables.h src/core/resolver/terrain_names.c \
	src/core/resolver/variants.c src/core/resolver/variants.h src/core/rules.c src/core/rules.h \
	src/core/resolver/borders.c src/core/resolver/lanes.h src/core/resolver/stacking.c \
	src/core/resolver/stacking.h src/core/resolver/window.c src/core/resolver/window.h \
	src/core/resolver/laying.c src/core/resolver/laying.h \
	src/core/resolver/pass.c src/core/resolver/pass.h src/core/scheme.c src/core/scheme.h \
	src/core/settings.c src/core/settings.h src/core/spandrel.c src/core/spandrel.h \
	src/core/arguments.c src/core/arguments.h \
	src/core/late.c src/core/late.h \
	src/core/glyph.c src/core/glyph.h \
	src/core/option.c src/core/option.h src/core/outlet.c src/core/outlet.h \
	src/core/parallel.c src/core/parallel.h \
	src/core/xdg.c src/core/xdg.h \
	src/core/text.c src/core/text.h src/core/text_match.c src/core/text_value.c \
	src/core/vector.h

UNIT_TESTS += tests/unit/core/lattice_test tests/unit/core/map_test \
	tests/unit/core/option_test tests/unit/core/plumbing_test tests/unit/core/resolve_test \
	tests/unit/core/resolve_property_test
FUZZERS += tests/fuzz/map_fuzz
BENCH_BINARIES += tests/bench/resolver_bench
UNIT_TESTS += tests/unit/core/borders_test
EXTRA_DIST += tests/unit/core/borders_reference.h tests/unit/core/outside_reference.h
EXTRA_DIST += tests/unit/core/resolve_reference.h tests/fixtures/map-v1.json
BENCHMARKS += tests/bench/resolve.py
EXTRA_DIST += tests/bench/autotile.js
E2E_TESTS += tests/e2e/map_manual_test.py

# The programs are packaged apart, and each brings this page under its own name.
dist_man_MANS += man/hexworld-map.5
nodist_man_MANS = generated/autotiled-map.5
CLEANFILES += generated/autotiled-map.5
generated/autotiled-map.5: man/hexworld-map.5
	$(AM_V_GEN)$(MKDIR_P) generated && \
	  $(SED) 's/^\.Dt HEXWORLD/.Dt AUTOTILED/' $(srcdir)/man/hexworld-map.5 >$@
