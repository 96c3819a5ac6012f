#include "bench/bench.h"
#include "bench/peers.h"

#include <osg/Geometry>
#include <osg/MatrixTransform>
#include <osg/ShapeDrawable>
#include <osgViewer/Viewer>

namespace orrery {
namespace {

struct Spinner : osg::MatrixTransform {
    osg::Vec3d position;
    double rate = 0;
    osg::Matrixd world;
};

class WorldCollector : public osg::NodeVisitor {
public:
    WorldCollector() : NodeVisitor(TRAVERSE_ALL_CHILDREN) {}
    using NodeVisitor::apply;
    void apply(osg::MatrixTransform& transform) override {
        auto& spinner = static_cast<Spinner&>(transform);
        spinner.world.mult(spinner.getMatrix(), *above_);
        const osg::Matrixd* const outer = std::exchange(above_, &spinner.world);
        traverse(transform);
        above_ = outer;
    }

private:
    osg::Matrixd identity_;
    const osg::Matrixd* above_ = &identity_;
};

struct AfterDrawing : osg::Camera::DrawCallback {
    void operator()(osg::RenderInfo&) const override {
        glFinish();
        if (!picture.isNull()) {
            glReadPixels(0, 0, picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE, picture.bits());
        }
    }
    mutable QImage picture;
};

osg::Vec3d toOsg(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace

struct OsgScene::Parts {
    void setLocals(double seconds) const {
        for (Spinner* spinner : spinners) {
            osg::Matrixd local = osg::Matrixd::rotate(osg::DegreesToRadians(spinner->rate * seconds), 0, 1, 0);
            local.setTrans(spinner->position);
            spinner->setMatrix(local);
        }
    }

    osg::ref_ptr<osg::Group> root = new osg::Group;
    std::vector<Spinner*> spinners;
    osg::ref_ptr<osgViewer::Viewer> viewer;
    osg::ref_ptr<AfterDrawing> afterDrawing = new AfterDrawing;
    QSize size;
};

OsgScene::OsgScene(const Workload& workload) : parts_(std::make_unique<Parts>()) {
    for (const Workload::Node& node : workload.nodes) {
        auto* spinner = new Spinner;
        spinner->position = toOsg(node.position);
        spinner->rate = node.waves.front().rate;
        (node.parent < 0 ? parts_->root.get() : parts_->spinners[node.parent])->addChild(spinner);
        parts_->spinners.push_back(spinner);
    }
}

OsgScene::~OsgScene() {
    // Taking the shared box from its parents one by one would take quadratic time.
    if (parts_->viewer) {
        parts_->root->ref();
    }
}

void OsgScene::propagate(double seconds) {
    parts_->setLocals(seconds);
    WorldCollector collector;
    parts_->root->accept(collector);
}

Vec3 OsgScene::position(int node) const {
    const osg::Vec3d origin = parts_->spinners[node]->world.getTrans();
    return {origin.x(), origin.y(), origin.z()};
}

void OsgScene::startDrawing(const Projection& projection) {
    auto* box = new osg::ShapeDrawable(new osg::Box({}, boxSize));
    std::ranges::for_each(parts_->spinners, [box](Spinner* spinner) { spinner->addChild(box); });
    parts_->root->getOrCreateStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);

    parts_->size = QSizeF(projection.size().x, projection.size().y).toSize();
    const osg::ref_ptr traits = new osg::GraphicsContext::Traits;
    traits->readDISPLAY();
    traits->width = parts_->size.width();
    traits->height = parts_->size.height();
    traits->pbuffer = true;
    osg::GraphicsContext* context = osg::GraphicsContext::createGraphicsContext(traits);
    require(context != nullptr, "OpenSceneGraph has OpenGL");

    osgViewer::Viewer& viewer = *(parts_->viewer = new osgViewer::Viewer);
    viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
    viewer.setSceneData(parts_->root);
    osg::Camera& camera = *viewer.getCamera();
    camera.setGraphicsContext(context);
    camera.setViewport(0, 0, traits->width, traits->height);
    camera.setClearColor({0, 0, 0, 1});
    camera.setCullingMode(camera.getCullingMode() & ~osg::CullSettings::SMALL_FEATURE_CULLING);
    camera.setProjectionMatrixAsPerspective(projection.camera().fov, projection.size().x / projection.size().y, 1,
                                            1000);
    camera.setViewMatrixAsLookAt(toOsg(projection.eye()), toOsg(projection.camera().target),
                                 toOsg(projection.axes()[1]));
    camera.setFinalDrawCallback(parts_->afterDrawing);
    viewer.realize();
}

void OsgScene::draw(double seconds) {
    parts_->setLocals(seconds);
    parts_->viewer->frame();
}

QImage OsgScene::picture(double seconds) {
    parts_->afterDrawing->picture = QImage(parts_->size, QImage::Format_RGBX8888);
    draw(seconds);
    return std::exchange(parts_->afterDrawing->picture, {}).mirrored();
}

} // namespace orrery
