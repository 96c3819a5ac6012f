#include "bench/peers.h"

#include <glm/gtc/matrix_transform.hpp>

namespace orrery {

FlatLoop::FlatLoop(const Workload& workload) : workload_(workload), worlds_(workload.nodes.size()) {
    const bool onlySpins = workload.onlySpins();
    for (const Workload::Node& node : workload.nodes) {
        if (onlySpins) {
            spins_.push_back({node.parent, node.position, node.waves.front().rate});
            continue;
        }
        glm::dmat4 matrix = glm::translate(glm::dmat4(1), node.position);
        for (const int axis : {2, 1, 0}) {
            matrix = glm::rotate(matrix, glm::radians(node.rotation[axis]), unitAxis(axis));
        }
        attachments_.push_back(matrix);
    }
}

void FlatLoop::propagate(double seconds) {
    for (std::size_t index = 0; index < spins_.size(); ++index) {
        const Spin& spin = spins_[index];
        const glm::dmat4 local =
            glm::rotate(glm::translate(glm::dmat4(1), spin.position), glm::radians(spin.rate * seconds), Vec3(0, 1, 0));
        worlds_[index] = spin.parent < 0 ? local : worlds_[spin.parent] * local;
    }
    for (std::size_t index = 0; index < attachments_.size(); ++index) {
        const Workload::Node& node = workload_.nodes[index];
        glm::dmat4 local = attachments_[index];
        Vec3 scale = node.scale;
        for (const Workload::Wave& wave : node.waves) {
            if (wave.drives == Workload::Wave::Drives::Move) {
                local = glm::translate(local, wave.axis * wave.at(seconds));
            } else if (wave.drives == Workload::Wave::Drives::Turn) {
                local = glm::rotate(local, glm::radians(wave.at(seconds)), wave.axis);
            } else {
                scale *= wave.at(seconds);
            }
        }
        local = glm::scale(local, scale);
        worlds_[index] = node.parent < 0 ? local : worlds_[node.parent] * local;
    }
}

void MemoryLimit::propagate(double seconds) {
    for (std::size_t index = 0; index < read_.size(); ++index) {
        std::ranges::copy(read_[index], written_[index].begin());
        std::fill(written_[index].begin() + 8, written_[index].end(), seconds);
    }
}

} // namespace orrery
