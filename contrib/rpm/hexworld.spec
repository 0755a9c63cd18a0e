%{!?_unitdir:%global _unitdir %{_prefix}/lib/systemd/system}

Name:           hexworld
Version:        2.0.0
Release:        1%{?dist}
Summary:        Survival roguelike on a hex map, for the terminal
License:        MIT
Source0:        hexworld-%{version}.tar.gz

BuildRequires:  gcc make systemd-rpm-macros
BuildRequires:  pkgconfig(expat) pkgconfig(jansson) >= 2.13 pkgconfig(libarchive)
BuildRequires:  pkgconfig(libutf8proc)
BuildRequires:  pkgconfig(libisal) pkgconfig(libmicrohttpd) >= 0.9.75 pkgconfig(libpng)
BuildRequires:  pkgconfig(libzstd) pkgconfig(ncursesw) pkgconfig(nettle) pkgconfig(zlib)

%description
Start with empty hands in a generated world of coasts, woods and cliffs.
Gather, craft, build and trade, live through the winter, and reach one of
several endings. It is made for play over SSH, including as a public server.

%package -n autotiled
Summary:        Tile tagger and autotiler for game maps, with an HTTP API
# Loaded at their first use, so rpm does not find them.
Requires:       libarchive libmicrohttpd

%description -n autotiled
Finds a terrain sheet's grid, terrains and masks from its pixels, so that
nobody has to tag it, and writes it for Tiled, Godot or LDtk. It also lays
sheets and packs of overlays on square, isometric and hex maps, and replies
with JSON layers, Tiled maps, pictures or meshes.

%prep
%autosetup

%build
%configure
%make_build

%install
%make_install
mv %{buildroot}%{_datadir}/doc/hexworld/examples .
rm -rf %{buildroot}%{_datadir}/doc
install -D -m 644 -t %{buildroot}%{_unitdir} contrib/systemd/autotiled.service \
    contrib/systemd/autotiled.socket
install -D -m 644 -t %{buildroot}%{_sysconfdir} contrib/systemd/autotiled.conf

%post -n autotiled
%{?systemd_post:%systemd_post autotiled.service autotiled.socket}

%preun -n autotiled
%{?systemd_preun:%systemd_preun autotiled.service autotiled.socket}

%postun -n autotiled
%{?systemd_postun_with_restart:%systemd_postun_with_restart autotiled.service}

%files
%license COPYING
%doc README contrib/sshd examples
%{_bindir}/hexworld
%{_datadir}/bash-completion/completions/hexworld
%{_mandir}/man*/hexworld*

%files -n autotiled
%license COPYING
%doc README contrib/nginx
%config(noreplace) %{_sysconfdir}/autotiled.conf
%{_bindir}/autotiled
%{_datadir}/bash-completion/completions/autotiled
%{_mandir}/man*/autotiled*
%{_unitdir}/autotiled.*
