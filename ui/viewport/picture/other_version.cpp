#include "core/compare/other_version.h"

#include "ui/viewport/picture/picture_builder.h"

namespace orrery {

void addOtherVersion(PictureBuilder& picture, OtherVersion& other) {
    const PosedScene& posed = picture.posed;
    for (const auto& [shapes, worldFromNode] : other.ghostsBeside(posed.scene, posed.evaluator, posed.moment)) {
        const Affine paneFromNode = posed.pose[worldSlot] * worldFromNode;
        for (const ShapeInstance& shape : shapes) {
            picture.list.addShape(Pass::SeeThrough, shape.mesh, paneFromNode * shape.nodeFromMesh,
                                  withAlpha(picture.theme.warning, 0.35));
        }
        if (shapes.empty() && !picture.isCrowded()) {
            addSmallAxes(picture, paneFromNode, 16, 0.5);
        }
    }
}

} // namespace orrery
