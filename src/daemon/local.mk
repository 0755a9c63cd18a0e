bin_PROGRAMS += autotiled
autotiled_SOURCES = src/daemon/main.c
autotiled_LDADD = $(DAEMON_LINK)

libdaemon_a_SOURCES += src/daemon/allowance.c src/daemon/allowance.h src/daemon/report.c \
	src/daemon/report.h src/daemon/command.c src/daemon/command.h src/daemon/describe.c \
	src/daemon/describe.h src/daemon/library.c src/daemon/library.h src/daemon/operation.c \
	src/daemon/operation.h src/daemon/shared_options.c \
	src/daemon/shared_options.h src/daemon/store.c src/daemon/store.h \
	src/daemon/op_map.c src/daemon/placing.c src/daemon/placing.h \
	src/daemon/http/merge_patch.c src/daemon/http/merge_patch.h \
	src/daemon/http/conditions.c src/daemon/http/conditions.h src/daemon/http/pace.c \
	src/daemon/http/pace.h src/daemon/http/resident.c src/daemon/http/resident.h \
	src/daemon/http/connections.c src/daemon/http/connections.h src/daemon/http/exchange.c \
	src/daemon/http/exchange_body.c src/daemon/http/exchange_head.c \
	src/daemon/http/exchange.h src/daemon/http/guard.c src/daemon/http/guard.h \
	src/daemon/http/handlers.c src/daemon/http/handlers.h src/daemon/http/metrics.c \
	src/daemon/http/metrics.h src/daemon/http/multipart.c src/daemon/http/multipart.h \
	src/daemon/http/openapi.c src/daemon/http/openapi.h src/daemon/http/response.c \
	src/daemon/http/response.h src/daemon/http/routes.c src/daemon/http/routes.h \
	src/daemon/http/service.c src/daemon/http/service.h src/daemon/http/tilesets.c \
	src/daemon/http/transport.c src/daemon/http/transport.h src/daemon/server/config.c \
	src/daemon/server/config.h src/daemon/server/listener.c src/daemon/server/listener.h \
	src/daemon/server/log.c src/daemon/server/log.h src/daemon/server/process.c \
	src/daemon/server/process.h src/daemon/serve.c src/daemon/serve.h
libdaemon_a_SOURCES += src/daemon/references.c src/daemon/references.h \
	src/daemon/http/libmicrohttpd.h src/daemon/http/sending.c src/daemon/http/sending.h \
	src/daemon/http/worker.c src/daemon/http/worker.h src/daemon/output.c src/daemon/output.h \
	src/daemon/tileset_source.c src/daemon/tileset_source.h

WORKBENCH_FILES = data/workbench/api.js data/workbench/art.js data/workbench/board.js \
	data/workbench/brushes.js data/workbench/card.js data/workbench/command.js \
	data/workbench/controls.js data/workbench/refill.js \
	data/workbench/corrections.js data/workbench/document.js data/workbench/dom.js \
	data/workbench/downloads.js data/workbench/drops.js data/workbench/explain.js \
	data/workbench/frames.js data/workbench/geometry.js data/workbench/grid.js \
	data/workbench/history.js data/workbench/icon.svg data/workbench/index.html \
	data/workbench/island.js data/workbench/kept.js data/workbench/main.js data/workbench/map.js \
	data/workbench/marks.js data/workbench/masks.js data/workbench/overlay.js \
	data/workbench/paint.js data/workbench/priorities.js data/workbench/recognise.js \
	data/workbench/sets.js data/workbench/sheet.js data/workbench/shelf.js \
	data/workbench/store.js data/workbench/style.css data/workbench/sync.js \
	data/workbench/terrains.js data/workbench/tiles.js data/workbench/tilesets.js \
	data/workbench/types.js data/workbench/upload.js data/workbench/viewport.js
nodist_libdaemon_a_SOURCES += generated/workbench.c generated/openapi.c
CLEANFILES += generated/workbench.c generated/openapi.c

generated/workbench.c: $(WORKBENCH_FILES)
	$(EMBED) workbench_files $(WORKBENCH_FILES:%=$(srcdir)/%)
generated/openapi.c: data/openapi.json
	$(EMBED) openapi_files $(srcdir)/data/openapi.json

dist_man_MANS += man/autotiled-api.7 man/autotiled.8
E2E_TESTS += tests/e2e/daemon_bounds_test.py tests/e2e/daemon_protocol_test.py \
	tests/e2e/daemon_guard_test.py tests/e2e/daemon_http_test.py \
	tests/e2e/daemon_limits_test.py tests/e2e/daemon_manual_test.py \
	tests/e2e/daemon_openapi_test.py tests/e2e/daemon_service_test.py \
	tests/e2e/daemon_libraries_test.py tests/e2e/daemon_store_test.py \
	tests/e2e/daemon_streaming_test.py
REAL_TESTS += tests/real/daemon_nginx_test.py tests/real/workbench_paint_test.py \
	tests/real/workbench_sheet_test.py tests/real/workbench_test.py
BENCHMARKS += tests/bench/serving.py
FUZZERS += tests/fuzz/multipart_fuzz
EXTRA_DIST += $(WORKBENCH_FILES) contrib/nginx/autotiled.conf contrib/nginx/replica.conf \
	contrib/systemd/autotiled.conf contrib/systemd/autotiled.service \
	contrib/systemd/autotiled.socket data/openapi.json data/workbench/eslint.config.mjs \
	data/workbench/tsconfig.json tests/fixtures/daemon/store-v1.tar tests/support/daemon.py \
	tests/support/daemon_samples.py tests/support/browser.py tests/support/workbench.py \
	tests/fixtures/daemon/workbench-v1.json tests/fixtures/costly/compressed-part.form \
	tests/fixtures/costly/entities.tmx tests/fixtures/costly/long-name.json \
	tests/fixtures/costly/one-tileset-many-times.tmj tests/fixtures/costly/many-marks.json \
	tests/fixtures/costly/corrections.seed tests/fixtures/costly/tags-over-and-over.tsj
E2E_TESTS += tests/e2e/costly_test.py
