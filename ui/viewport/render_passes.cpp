#include "ui/viewport/render_passes.h"

#include <QMatrix4x4>
#include <QUrl>
#include <QVector2D>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include <glm/gtc/type_ptr.hpp>

namespace orrery {
namespace {

using namespace Qt3DRender;

struct Recipe {
    const char* shader;
    bool writesDepth;
    bool testsDepth;
};

/// In the order of Pass. The outline is a selected shape drawn flat and shifted all round, and then covered by the
/// shape itself.
constexpr std::array<Recipe, passCount> recipes{{{"shape", true, true},
                                                 {"outline", false, true},
                                                 {"shape", true, true},
                                                 {"line", false, true},
                                                 {"shape", false, true},
                                                 {"line", false, false}}};

QRenderPass* renderPassFor(const Recipe& recipe) {
    auto* program = new QShaderProgram;
    const QString path = QStringLiteral("qrc:/shaders/") + recipe.shader;
    program->setVertexShaderCode(QShaderProgram::loadSource(QUrl(path + ".vert")));
    program->setFragmentShaderCode(QShaderProgram::loadSource(QUrl(path + ".frag")));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);

    // A mirrored instance is inside out, so no face can be culled.
    auto* culling = new QCullFace;
    culling->setMode(QCullFace::NoCulling);
    pass->addRenderState(culling);
    pass->addRenderState(new QMultiSampleAntiAliasing);
    auto* depth = new QDepthTest;
    depth->setDepthFunction(recipe.testsDepth ? QDepthTest::LessOrEqual : QDepthTest::Always);
    pass->addRenderState(depth);
    if (!recipe.writesDepth) {
        pass->addRenderState(new QNoDepthMask);
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blending->setSourceAlpha(QBlendEquationArguments::Zero);
        blending->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blending);
        pass->addRenderState(new QBlendEquation);
    }
    return pass;
}

} // namespace

RenderPasses::RenderPasses(Qt3DCore::QEntity* root, QFrameGraphNode* frameGraph)
    : root_(root), clipFromView_(new QParameter("clipFromView", QMatrix4x4(), root)),
      pictureSize_(new QParameter("pictureSize", QVector2D(1, 1), root)),
      towardLight_(new QParameter("towardLight", QVector3D(), root)) {
    for (int pass = 0; pass < passCount; ++pass) {
        auto* technique = new QTechnique;
        technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
        technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
        technique->graphicsApiFilter()->setMajorVersion(3);
        technique->graphicsApiFilter()->setMinorVersion(3);
        technique->addRenderPass(renderPassFor(recipes[pass]));
        auto* effect = new QEffect;
        effect->addTechnique(technique);
        for (QParameter* uniform : {clipFromView_, pictureSize_, towardLight_}) {
            effect->addParameter(uniform);
        }
        materials_[pass] = new QMaterial(root);
        materials_[pass]->setEffect(effect);
        layers_[pass] = new QLayer(root);
        (new QLayerFilter(frameGraph))->addLayer(layers_[pass]);
    }
}

Qt3DCore::QEntity* RenderPasses::newEntity(Pass pass, Qt3DCore::QComponent* geometry) const {
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(geometry);
    entity->addComponent(layers_[static_cast<int>(pass)]);
    entity->addComponent(materials_[static_cast<int>(pass)]);
    entity->setParent(root_);
    return entity;
}

void RenderPasses::setUniforms(const DrawList& list) {
    const Projection& projection = list.projection();
    const glm::mat4 rows = glm::transpose(list.clipFromView());
    clipFromView_->setValue(QMatrix4x4(glm::value_ptr(rows)));
    pictureSize_->setValue(QVector2D(QPointF(projection.size().x, projection.size().y)));
    // The light is mirrored with the picture, so that a left-handed scene is the exact mirror image.
    const float side = projection.convention().handedness == Handedness::Right ? -1 : 1;
    towardLight_->setValue(QVector3D(0.45F * side, 0.6F, 0.66F).normalized());
}

} // namespace orrery
