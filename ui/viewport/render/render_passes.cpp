#include "ui/viewport/render/render_passes.h"

#include <QMatrix4x4>
#include <QVector2D>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTexture>

#include <glm/gtc/type_ptr.hpp>

namespace orrery {

using namespace Qt3DRender;

RenderPasses::RenderPasses(Qt3DCore::QEntity* root, QFrameGraphNode* frameGraph, int longestTextureSide)
    : root_(root), clipFromView_(new QParameter("clipFromView", QMatrix4x4(), root)),
      depthScale_(new QParameter("depthScale", QVector3D(), root)),
      pictureSize_(new QParameter("pictureSize", QVector2D(1, 1), root)),
      towardLight_(new QParameter("towardLight", QVector3D(), root)),
      blackLevel_(new QParameter("blackLevel", 0.0F, root)), lineShare_(new QParameter("lineShare", 1.0F, root)),
      pixelRatio_(new QParameter("pixelRatio", 1.0F, root)), deepKey_(newDeepKey(false)), shadow_(new QTexture2D(root)),
      textures_(root, longestTextureSide) {
    shadow_->setMinificationFilter(QAbstractTexture::Linear);
    shadow_->setMagnificationFilter(QAbstractTexture::Linear);
    auto* version = new QRenderPassFilter(frameGraph);
    version->addMatch(deepKey_);
    auto* byRank = new QSortPolicy(version);
    byRank->setSortTypes(QList{QSortPolicy::BackToFront});
    for (int pass = 0; pass < passCount; ++pass) {
        if (marksSelection(Pass(pass)) && Pass(pass) != Pass::Silhouette) {
            layers_[pass] = layers_[pass - 1];
            branches_[pass] = branches_[pass - 1];
            continue;
        }
        layers_[pass] = new QLayer(root);
        branches_[pass] = new QSubtreeEnabler(byRank);
        (new QLayerFilter(branches_[pass]))->addLayer(layers_[pass]);
    }
}

void RenderPasses::keepOnly(const std::set<Pass>& passes) {
    for (QSubtreeEnabler* branch : branches_) {
        branch->setEnabled(
            std::ranges::any_of(passes, [&](Pass pass) { return branches_[static_cast<int>(pass)] == branch; }));
    }
}

RenderPasses::Entity RenderPasses::newEntity(Pass pass, Qt3DCore::QComponent* geometry, const DrawList::Batch* batch) {
    const SharedMesh* mesh = batch ? batch->mesh.get() : nullptr;
    Entity entity{{}, std::make_unique<Qt3DCore::QEntity>()};
    auto* material = new QMaterial;
    QByteArrayList defines;
    if (pass == Pass::Small && mesh->coarse && mesh->coarse->isFaceted) {
        defines << "FACETED";
    } else if (pass == Pass::LinesOnTop) {
        defines << "ON_TOP";
    } else if (pass == Pass::Silhouette || pass == Pass::FaintSilhouette) {
        defines << "FIXED_DEPTH";
    } else if (marksSelection(pass)) {
        const Spread spread = spreadOf(pass);
        defines << "COPIES " + QByteArray::number(spread.copies) << "PIXELS " + QByteArray::number(spread.pixels);
    } else if (mesh && pass != Pass::Small) {
        defines = addLook(pass, mesh->mesh.material, *material, entity);
    }
    material->setEffect(effectFor({pass, defines, mesh && cullsBackFaces(pass, *mesh), batch && batch->isDense}));
    entity.node->addComponent(geometry);
    entity.node->addComponent(layers_[static_cast<int>(pass)]);
    entity.node->addComponent(material);
    entity.node->setParent(root_);
    return entity;
}

QByteArrayList RenderPasses::addLook(Pass pass, const Material& look, QMaterial& target, Entity& entity) {
    QByteArrayList defines;
    const auto addPicture = [&](const char* uniform, const char* define, QAbstractTexture* texture) {
        target.addParameter(new QParameter(uniform, texture));
        defines << define;
    };
    if (pass == Pass::ShadowBehind) {
        defines << "BEHIND" << "FIXED_DEPTH";
    }
    if (pass == Pass::Shadow || pass == Pass::ShadowBehind) {
        addPicture("picture", "TEXTURED", shadow_);
    } else if (!look.texture.isNull()) {
        addPicture("picture", "TEXTURED", entity.textures.emplace_back(textures_.get(look.texture)).get());
    }
    if (!look.emissiveTexture.isNull()) {
        addPicture("emissivePicture", "EMISSIVE_TEXTURED",
                   entity.textures.emplace_back(textures_.get(look.emissiveTexture)).get());
    }
    const bool isBlend = look.alpha == Material::Alpha::Blend;
    if (look.alpha != Material::Alpha::Opaque) {
        defines << (isBlend && pass != Pass::Solid ? "BLENDED" : "MASKED");
    }
    if (look.isUnlit) {
        defines << "UNLIT";
    }
    const QColor emissive = QColor::fromRgb(look.emissive);
    target.addParameter(new QParameter("emissive", QVector3D(emissive.redF(), emissive.greenF(), emissive.blueF())));
    target.addParameter(new QParameter("opacity", look.opacity));
    target.addParameter(new QParameter("cutoff", isBlend ? Material::nearlyOpaque : look.cutoff));
    return defines;
}

QEffect* RenderPasses::effectFor(const EffectKey& key) {
    QEffect*& effect = effects_[key];
    if (!effect) {
        effect = newEffect(key);
        for (QParameter* uniform :
             {clipFromView_, depthScale_, pictureSize_, towardLight_, blackLevel_, lineShare_, pixelRatio_}) {
            effect->addParameter(uniform);
        }
        effect->setParent(root_);
    }
    return effect;
}

void RenderPasses::setUniforms(const DrawList& list, double pixelRatio) {
    pixelRatio_->setValue(static_cast<float>(pixelRatio));
    const DepthRange range = list.depthRange();
    const glm::mat4 rows = glm::transpose(range.clipFromView);
    clipFromView_->setValue(QMatrix4x4(glm::value_ptr(rows)));
    depthScale_->setValue(QVector3D(range.scale.x, range.scale.y, range.scale.z));
    deepKey_->setValue(range.isDeep);
    const Projection& projection = list.projection();
    pictureSize_->setValue(QVector2D(QPointF(projection.size().x, projection.size().y)));
    // The light is mirrored with the picture, so that a left-handed scene is the exact mirror image.
    const float side = projection.convention().handedness == Handedness::Right ? -1 : 1;
    towardLight_->setValue(QVector3D(0.45F * side, 0.6F, 0.66F).normalized());
    blackLevel_->setValue(list.background().lightnessF() < 0.5 ? 0.24F : 0.12F);
    lineShare_->setValue(list.hasGlass() ? 0.5F : 1.0F);
    if (const QImage& shadow = list.shadow();
        !shadow.isNull() && std::exchange(shadowImage_, shadow.cacheKey()) != shadow.cacheKey()) {
        uploadPixels(*shadow_, shadow);
    }
}

} // namespace orrery
