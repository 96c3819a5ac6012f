#include "core/eval/ancestor_view.h"

#include <QVarLengthArray>

namespace orrery {
namespace {

/// A path this long takes no memory from the heap.
constexpr int usualDepth = 32;

template <class Views>
InFrame<void> addViews(Views& views, const Rig& rig, const LocalMatrices& localOf) {
    while (views.back().ancestor != worldSlot) {
        const auto [base, matrix] = localOf(views.back().ancestor);
        const std::optional<Mat3> inverse = matrix.linear == Mat3(1.0) ? Mat3(1.0) : inverted(matrix.linear);
        if (!inverse) {
            return lacking(isFinite(matrix) ? FrameError::Cause::NoInverse : FrameError::Cause::Overflow,
                           rig.id(views.back().ancestor));
        }
        views.push_back({base, views.back().linear * *inverse, matrix * views.back().origin});
    }
    return {};
}

} // namespace

InFrame<std::vector<AncestorView>> viewsFrom(const Rig& rig, Slot frame, const LocalMatrices& localOf) {
    std::vector<AncestorView> views{{frame}};
    return addViews(views, rig, localOf).map([&] { return std::move(views); });
}

InFrame<Affine> frameFromNode(const Rig& rig, Slot frame, Slot node, const LocalMatrices& localOf) {
    QVarLengthArray<AncestorView, usualDepth> views{{frame}};
    return addViews(views, rig, localOf).and_then([&] {
        if (!std::ranges::is_sorted(views, std::greater(), &AncestorView::ancestor)) {
            std::ranges::sort(views, std::greater(), &AncestorView::ancestor);
        }
        // The world is among them, so this always finds one.
        const auto viewNear = [&](Slot slot) {
            return std::ranges::lower_bound(views, slot, std::greater(), &AncestorView::ancestor);
        };
        QVarLengthArray<Affine, usualDepth> path;
        Slot common = node;
        while (viewNear(common)->ancestor != common) {
            const LocalMatrix local = localOf(common);
            path.push_back(local.baseFromNode);
            common = local.base;
        }
        Affine product = viewNear(common)->of(path.empty() ? Affine() : path.back());
        for (qsizetype index = path.size() - 2; index >= 0; --index) {
            product = product * path[index];
        }
        return isFinite(product) ? InFrame<Affine>(product) : lacking(FrameError::Cause::Overflow, rig.id(node));
    });
}

} // namespace orrery
