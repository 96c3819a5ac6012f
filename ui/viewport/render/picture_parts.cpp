#include "ui/viewport/render/picture_parts.h"

#include "ui/viewport/render/merged_mesh.h"

namespace orrery {
namespace {

/// A larger part of one mesh would take long to hand over, even to a graphics card.
constexpr std::size_t largestCut = 30'000;

} // namespace

std::vector<PicturePart> partsOf(const DrawList& list) {
    std::vector<PicturePart> parts{{Pass::Lines}, {Pass::LinesOverGlass}, {Pass::LinesOnTop}};
    const bool merges = std::ssize(list.batches()) > quickDraws;
    for (const auto& entry : list.batches()) {
        parts.push_back({.pass = entry.first.pass,
                         .entry = &entry,
                         .shapes = entry.second.shapes,
                         .isMerged = merges && isWorthMerging(entry.second)});
    }
    std::ranges::stable_sort(parts, {}, [](const PicturePart& part) {
        return std::pair(part.pass, part.entry ? -part.entry->second.rank : 0);
    });
    return parts;
}

std::vector<std::vector<PicturePart>> slicesOf(const DrawList& list, std::size_t triangles) {
    std::vector<std::vector<PicturePart>> slices(1);
    std::size_t used = 0;
    std::ptrdiff_t draws = 0;
    const auto add = [&](const PicturePart& part, std::size_t work) {
        // A batch has one draw, so a slice can hold only one part of it.
        const bool repeats = part.entry && !slices.back().empty() && slices.back().back().entry == part.entry;
        if (repeats || (used > 0 && used + work > triangles) || draws >= quickDraws) {
            slices.emplace_back();
            used = 0;
            draws = 0;
        }
        slices.back().push_back(part);
        used += work;
        draws += part.isMerged ? 0 : 1;
    };
    for (const PicturePart& whole : partsOf(list)) {
        if (!whole.entry) {
            add(whole, 0);
            continue;
        }
        const DrawList::Batch& batch = whole.entry->second;
        const std::size_t copies = spreadOf(whole.pass).copies;
        const std::size_t each = std::max<std::size_t>(1, batch.trianglesEach());
        const bool isCut = each > triangles && !batch.closeUp;
        const std::size_t together = std::max<std::size_t>(1, triangles / (each * copies));
        for (std::size_t first = 0; first < whole.shapes.size(); first += together) {
            PicturePart part = whole;
            part.shapes = whole.shapes.subspan(first, std::min(together, whole.shapes.size() - first));
            if (!isCut) {
                add(part, part.shapes.size() * each * copies);
            }
            for (; isCut && part.firstTriangle < each; part.firstTriangle += largestCut) {
                part.triangles = std::min(largestCut, each - part.firstTriangle);
                add(part, part.triangles * copies);
            }
        }
    }
    return slices;
}

} // namespace orrery
