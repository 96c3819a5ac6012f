#include "ui/viewport/render/effects.h"

#include <QUrl>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace orrery {

using namespace Qt3DRender;

namespace {

struct Recipe {
    const char* vertexShader;
    const char* fragmentShader;
    bool blends = false;
    bool writesDepth = !blends;
    bool testsDepth = true;
};

/// In the order of Pass.
constexpr std::array<Recipe, passCount> recipes{{{"shape", "shape"},
                                                 {"small", "small"},
                                                 {"point", "flat"},
                                                 {"shape", "shape", true},
                                                 {"shape", "shape", true},
                                                 {"line", "line", true},
                                                 {"shape", "shape", true},
                                                 {"line", "line", true},
                                                 {"silhouette", "flat", true, true},
                                                 {"outline", "flat", true},
                                                 {"outline", "flat", true},
                                                 {"silhouette", "flat", true, true},
                                                 {"outline", "flat", true},
                                                 {"outline", "flat", true},
                                                 {"line", "line", true, false, false}}};

QShaderProgram* newProgram(const Recipe& recipe, const QByteArrayList& defines) {
    QByteArray heading = "330 core\n";
    for (const QByteArray& name : defines) {
        heading += "#define " + name + '\n';
    }
    const auto source = [&](const QString& file) {
        return QShaderProgram::loadSource(QUrl("qrc:/shaders/" + file)).replace("330 core\n", heading);
    };
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(source(recipe.vertexShader + QStringLiteral(".vert")));
    program->setFragmentShaderCode(source(recipe.fragmentShader + QStringLiteral(".frag")));
    return program;
}

void addStates(QRenderPass& pass, const Recipe& recipe, bool isCulled) {
    auto* culling = new QCullFace;
    culling->setMode(isCulled ? QCullFace::Back : QCullFace::NoCulling);
    pass.addRenderState(culling);
    auto* pointSize = new QPointSize;
    pointSize->setSizeMode(QPointSize::Programmable);
    pass.addRenderState(pointSize);
    pass.addRenderState(new QMultiSampleAntiAliasing);
    auto* depth = new QDepthTest;
    depth->setDepthFunction(recipe.testsDepth ? QDepthTest::LessOrEqual : QDepthTest::Always);
    pass.addRenderState(depth);
    if (!recipe.writesDepth) {
        pass.addRenderState(new QNoDepthMask);
    }
    if (recipe.blends) {
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        blending->setSourceAlpha(QBlendEquationArguments::Zero);
        blending->setDestinationAlpha(QBlendEquationArguments::One);
        pass.addRenderState(blending);
        pass.addRenderState(new QBlendEquation);
    }
}

} // namespace

QEffect* newEffect(const EffectKey& key) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    Recipe recipe = recipes[static_cast<int>(key.pass)];
    recipe.writesDepth = recipe.writesDepth || key.isDense;
    for (const bool isDeep : {false, true}) {
        auto* version = new QRenderPass;
        version->addFilterKey(newDeepKey(isDeep));
        version->setShaderProgram(newProgram(recipe, isDeep ? key.defines + QByteArrayList{"DEEP"} : key.defines));
        addStates(*version, recipe, key.isCulled);
        technique->addRenderPass(version);
    }
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    return effect;
}

QFilterKey* newDeepKey(bool isDeep) {
    auto* key = new QFilterKey;
    key->setName(QStringLiteral("deep"));
    key->setValue(isDeep);
    return key;
}

} // namespace orrery
