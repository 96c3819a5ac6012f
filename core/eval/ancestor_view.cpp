#include "core/eval/ancestor_view.h"

namespace orrery {

InFrame<std::vector<AncestorView>> viewsFrom(const Rig& rig, Slot frame, const LocalMatrices& localOf) {
    std::vector<AncestorView> views{{frame}};
    while (views.back().ancestor != worldSlot) {
        const auto [base, matrix] = localOf(views.back().ancestor);
        const std::optional<Mat3> inverse = inverted(matrix.linear);
        if (!inverse) {
            return lacking(isFinite(matrix) ? FrameError::Cause::NoInverse : FrameError::Cause::Overflow,
                           rig.id(views.back().ancestor));
        }
        views.push_back({base, views.back().linear * *inverse, matrix * views.back().origin});
    }
    return views;
}

InFrame<Affine> frameFromNode(const Rig& rig, Slot frame, Slot node, const LocalMatrices& localOf) {
    return viewsFrom(rig, frame, localOf).and_then([&](std::vector<AncestorView> views) {
        std::ranges::sort(views, std::greater(), &AncestorView::ancestor);
        // The world is among them, so this always finds one.
        const auto viewNear = [&](Slot slot) {
            return std::ranges::lower_bound(views, slot, std::greater(), &AncestorView::ancestor);
        };
        std::vector<Affine> path;
        Slot common = node;
        while (viewNear(common)->ancestor != common) {
            const LocalMatrix local = localOf(common);
            path.push_back(local.baseFromNode);
            common = local.base;
        }
        Affine product = viewNear(common)->of(path.empty() ? Affine() : path.back());
        for (std::ptrdiff_t index = std::ssize(path) - 2; index >= 0; --index) {
            product = product * path[index];
        }
        return isFinite(product) ? InFrame<Affine>(product) : lacking(FrameError::Cause::Overflow, rig.id(node));
    });
}

} // namespace orrery
