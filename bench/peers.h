#pragma once

#include "bench/workload.h"
#include "core/view/projection.h"

#include <QImage>

namespace orrery {

/// What a programmer would write by hand: one pass over an array of glm::dmat4.
class FlatLoop {
public:
    explicit FlatLoop(const Workload& workload);
    void propagate(double seconds);
    Vec3 position(int node) const { return worlds_[node][3]; }

private:
    struct Spin {
        int parent;
        Vec3 position;
        double rate;
    };
    const Workload& workload_;
    /// Filled if the workload only spins.
    std::vector<Spin> spins_;
    /// T * R
    std::vector<glm::dmat4> attachments_;
    std::vector<glm::dmat4> worlds_;
};

/// Reads 64 bytes and writes 96 for each node, and computes next to nothing.
class MemoryLimit {
public:
    explicit MemoryLimit(int count) : read_(count), written_(count) {}
    void propagate(double seconds);

private:
    std::vector<std::array<double, 8>> read_;
    std::vector<std::array<double, 12>> written_;
};

/// A tree of osg::MatrixTransform, for a workload that only spins. All nodes share one box.
class OsgScene {
public:
    explicit OsgScene(const Workload& workload);
    ~OsgScene();
    /// Sets each local matrix, and collects the world matrices with a visitor.
    void propagate(double seconds);
    Vec3 position(int node) const;

    void startDrawing(const Projection& projection);
    /// Returns once the picture is finished.
    void draw(double seconds);
    /// It is read back only here, since OpenSceneGraph needs no copy to show it.
    QImage picture(double seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace orrery
