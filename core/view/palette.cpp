#include "core/view/palette.h"

namespace orrery {

QColor Palette::frameColor(NodeId id) const {
    return id == worldId ? worldFrame : nodeFrames[(id - 1) % nodeFrames.size()];
}

Palette Palette::dark() {
    return {.window = 0x14171d,
            .panel = 0x1d2129,
            .card = 0x262b35,
            .field = 0x14171d,
            .border = 0x373e4b,
            .text = 0xe6e9ef,
            .faintText = 0x9aa3b2,
            .accent = 0x4c9aff,
            .selectedRow = 0x29466e,
            .error = 0xff7b7b,
            .warning = 0xf5c451,
            .success = 0x5fd68a,
            .viewport = 0x10141c,
            .outline = 0xffe066,
            .axes = {0xff6464, 0x62d46e, 0x5c9dff},
            .worldFrame = 0xa9b4c6,
            .nodeFrames = {0xffab4a, 0x45d0e8, 0xc792ff, 0xff8ac2, 0xc3dd55, 0x4fdcb0, 0xff9478, 0x9aa8ff}};
}

Palette Palette::light() {
    return {.window = 0xdde1e8,
            .panel = 0xf1f3f6,
            .card = 0xe6e9ef,
            .field = 0xffffff,
            .border = 0xc0c7d2,
            .text = 0x1b2029,
            .faintText = 0x596273,
            .accent = 0x1667d9,
            .selectedRow = 0xc3dafc,
            .error = 0xc22525,
            .warning = 0x956400,
            .success = 0x14803c,
            .viewport = 0xfbfcfe,
            .outline = 0xf07800,
            .axes = {0xd92b2b, 0x1c8f2c, 0x1f62e0},
            .worldFrame = 0x566176,
            .nodeFrames = {0xc26a00, 0x00869e, 0x8544d6, 0xcb3585, 0x6b8500, 0x008a63, 0xcc4a28, 0x4a59d1}};
}

std::vector<std::pair<const char*, QColor>> Palette::named() const {
    return {{"window", window},     {"panel", panel},     {"card", card},       {"field", field},
            {"border", border},     {"text", text},       {"faint", faintText}, {"accent", accent},
            {"error", error},       {"warning", warning}, {"success", success}, {"selected", selectedRow},
            {"viewport", viewport}, {"outline", outline}};
}

} // namespace orrery
