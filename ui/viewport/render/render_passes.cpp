#include "ui/viewport/render/render_passes.h"

#include <QMatrix4x4>
#include <QPainter>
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
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureWrapMode>

#include <glm/gtc/type_ptr.hpp>

namespace orrery {
namespace {

using namespace Qt3DRender;

struct Recipe {
    const char* vertexShader;
    const char* fragmentShader;
    bool writesDepth;
    bool testsDepth;
};

/// In the order of Pass. The outline is a selected shape drawn flat and shifted all round, and then covered by the
/// shape itself.
constexpr std::array<Recipe, passCount> recipes{{{"shape", "shape", true, true},
                                                 {"small", "small", true, true},
                                                 {"point", "flat", true, true},
                                                 {"outline", "flat", false, true},
                                                 {"shape", "shape", true, true},
                                                 {"line", "line", false, true},
                                                 {"shape", "shape", false, true},
                                                 {"line", "line", false, false}}};

class StillImage : public QPaintedTextureImage {
public:
    explicit StillImage(const QImage& image) : image_(image) {
        // Only a change of size paints it, and Qt 3D crashes on one that was never painted. It starts at 256 x 256.
        const QSize wanted = image.size().boundedTo({2048, 2048});
        wanted == size() ? update() : setSize(wanted);
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(QRect({}, size()), image_);
    }

private:
    QImage image_;
};

QAbstractTexture* newTexture(const QImage& image) {
    auto* texture = new QTexture2D;
    texture->addTextureImage(new StillImage(image));
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    return texture;
}

QRenderPass* renderPassFor(const Recipe& recipe, const QByteArray& define, bool culled) {
    auto* program = new QShaderProgram;
    const auto source = [&](const QString& file) {
        return QShaderProgram::loadSource(QUrl("qrc:/shaders/" + file))
            .replace("330 core\n", "330 core\n#define " + (define.isEmpty() ? "PLAIN" : define) + '\n');
    };
    program->setVertexShaderCode(source(recipe.vertexShader + QStringLiteral(".vert")));
    program->setFragmentShaderCode(source(recipe.fragmentShader + QStringLiteral(".frag")));

    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);

    // As a rule no face is culled: a mirrored instance is inside out, and the camera may be inside a shape.
    auto* culling = new QCullFace;
    culling->setMode(culled ? QCullFace::Back : QCullFace::NoCulling);
    pass->addRenderState(culling);
    auto* pointSize = new QPointSize;
    pointSize->setSizeMode(QPointSize::Programmable);
    pass->addRenderState(pointSize);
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
      towardLight_(new QParameter("towardLight", QVector3D(), root)),
      pixelRatio_(new QParameter("pixelRatio", 1.0F, root)) {
    for (int pass = 0; pass < passCount; ++pass) {
        materials_[pass] = newMaterial(static_cast<Pass>(pass));
        materials_[pass]->setParent(root);
        layers_[pass] = new QLayer(root);
        (new QLayerFilter(frameGraph))->addLayer(layers_[pass]);
    }
}

Qt3DCore::QEntity* RenderPasses::newEntity(Pass pass, Qt3DCore::QComponent* geometry, const SharedMesh* mesh) const {
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(geometry);
    entity->addComponent(layers_[static_cast<int>(pass)]);
    QMaterial* material = materials_[static_cast<int>(pass)];
    if (pass == Pass::Points) {
        material = newMaterial(pass);
        material->addParameter(
            new QParameter("radius", static_cast<float>(magnitude(mesh->halfSize) / std::sqrt(3.0))));
    } else if (pass == Pass::Small && mesh->coarse && mesh->bounds.halfSize().y > 0) {
        // Every built-in shape but the plane is closed.
        material = newMaterial(pass, mesh->coarse->isFaceted ? "FACETED" : "", true);
    } else if (mesh && !mesh->mesh.material.texture.isNull() && pass != Pass::Outline) {
        material = newMaterial(pass, "TEXTURED");
        material->addParameter(new QParameter("picture", newTexture(mesh->mesh.material.texture.image)));
    }
    entity->addComponent(material);
    entity->setParent(root_);
    return entity;
}

void RenderPasses::setUniforms(const DrawList& list, double pixelRatio) {
    pixelRatio_->setValue(static_cast<float>(pixelRatio));
    const Projection& projection = list.projection();
    const glm::mat4 rows = glm::transpose(list.clipFromView());
    clipFromView_->setValue(QMatrix4x4(glm::value_ptr(rows)));
    pictureSize_->setValue(QVector2D(QPointF(projection.size().x, projection.size().y)));
    // The light is mirrored with the picture, so that a left-handed scene is the exact mirror image.
    const float side = projection.convention().handedness == Handedness::Right ? -1 : 1;
    towardLight_->setValue(QVector3D(0.45F * side, 0.6F, 0.66F).normalized());
}

QMaterial* RenderPasses::newMaterial(Pass pass, const QByteArray& define, bool culled) const {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(renderPassFor(recipes[static_cast<int>(pass)], define, culled));
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    for (QParameter* uniform : {clipFromView_, pictureSize_, towardLight_, pixelRatio_}) {
        effect->addParameter(uniform);
    }
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

} // namespace orrery
