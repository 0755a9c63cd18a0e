libclient_a_SOURCES += \
	src/client/keys/keymap.c src/client/keys/keymap.h \
	src/client/term/caps.c src/client/term/caps.h \
	src/client/term/decode.c src/client/term/decode.h \
	src/client/term/key.c src/client/term/key.h \
	src/client/term/link.c src/client/term/link.h \
	src/client/term/painter.c src/client/term/painter.h \
	src/client/term/signals.c src/client/term/signals.h \
	src/client/term/strokes.c src/client/term/strokes.h \
	src/client/term/terminal.c src/client/term/terminal.h \
	src/client/ui/draw.c src/client/ui/draw.h \
	src/client/ui/scheme.c src/client/ui/scheme.h
