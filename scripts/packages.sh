# shellcheck shell=bash
# Sourced by the other scripts: finds the system packages that are missing, and installs them or says how.

has_library() {
    { ldconfig -p || /sbin/ldconfig -p; } 2>/dev/null | grep -F "$1" >/dev/null
}

has_vulkan_driver() {
    has_library libvulkan.so.1 && compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null
}

# need DEBIAN FEDORA ARCH COMMAND...: notes the package unless the command succeeds.
need() {
    "${@:4}" >/dev/null 2>&1 && return
    debian+=("$1") fedora+=("$2") arch+=("$3")
}

# ensure_packages build|web|play|test|full
ensure_packages() {
    if ! command -v cargo >/dev/null; then
        echo "Madang needs Rust 1.95 or later: https://rustup.rs" >&2
        return 1
    fi
    [ "$(uname -s)" = Linux ] || return 0

    local debian=() fedora=() arch=()
    need gcc gcc gcc command -v cc
    if [ "$1" = web ]; then
        need zopfli zopfli zopfli command -v zopfli
    elif [ "$1" != build ]; then
        need pkg-config pkgconf pkgconf command -v pkg-config
        need libasound2-dev alsa-lib-devel alsa-lib pkg-config --exists alsa
        need libudev-dev systemd-devel systemd-libs pkg-config --exists libudev
        need libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11 has_library libxkbcommon-x11.so.0
        need libxcursor1 libXcursor libxcursor has_library libXcursor.so.1
        need libxi6 libXi libxi has_library libXi.so.6
        need libxrandr2 libXrandr libxrandr has_library libXrandr.so.2
        need libx11-xcb1 libX11-xcb libx11 has_library libX11-xcb.so.1
        need mesa-vulkan-drivers mesa-vulkan-drivers vulkan-swrast has_vulkan_driver
    fi
    if [ "$1" = test ] || [ "$1" = full ]; then
        # The picture tests need a driver that works with no GPU.
        need mesa-vulkan-drivers mesa-vulkan-drivers vulkan-swrast compgen -G '/usr/share/vulkan/icd.d/lvp*.json'
        need xvfb xorg-x11-server-Xvfb xorg-server-xvfb command -v Xvfb
        need xdotool xdotool xdotool command -v xdotool
        need chromium chromium chromium command -v chromium
        need npm npm npm command -v npx
        need parallel parallel parallel command -v parallel
        need shellcheck ShellCheck shellcheck command -v shellcheck
    fi
    if [ "$1" = full ]; then
        need chromium-driver chromedriver chromium command -v chromedriver
        need xauth xorg-x11-xauth xorg-xauth command -v xauth
        need python3 python3 python command -v python3
    fi
    [ ${#debian[@]} -gt 0 ] || return 0

    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    if command -v apt-get >/dev/null; then
        echo "Installing: ${debian[*]}" >&2
        "${as_root[@]}" apt-get update -qq &&
            "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${debian[@]}" &&
            return
    fi
    cat >&2 <<END
Some system packages are missing. Install them, then run this again:
  Debian, Ubuntu:  sudo apt-get install ${debian[*]}
  Fedora:          sudo dnf install ${fedora[*]}
  Arch:            sudo pacman -S ${arch[*]}
END
    return 1
}
