#include "core/eval/schedule.h"

#include "core/animators/look_at.h"

namespace orrery {

namespace {

using Job = Schedule::Job;
using Task = Schedule::Task;

/// A depth-first walk with a stack of its own, since a tree may be of any depth.
class Walk {
public:
    Walk(const Scene& scene, Schedule& schedule) : scene_(scene), schedule_(schedule) {}

    void finish(NodeId id) {
        enter({id, Job::Turn});
        while (!stack_.empty()) {
            const std::optional<Task> needed = nextNeedOf(stack_.back());
            if (!needed) {
                markOf(stack_.back()) = Mark::Done;
                schedule_.tasks.push_back(stack_.back());
                stack_.pop_back();
            } else if (markOf(*needed) == Mark::OnTheWay) {
                breakCircle();
            } else {
                enter(*needed);
            }
        }
    }

private:
    enum class Mark { New, OnTheWay, Done };

    Mark& markOf(const Task& task) { return marks_[task.node].at(static_cast<int>(task.job)); }

    void enter(const Task& task) {
        if (markOf(task) == Mark::New) {
            markOf(task) = Mark::OnTheWay;
            stack_.push_back(task);
        }
    }

    std::optional<Task> nextNeedOf(const Task& task) {
        const auto isOpen = [this](const Task& other) { return other.node != worldId && markOf(other) != Mark::Done; };
        const Task first =
            task.job == Job::Place ? Task{scene_.node(task.node).parent, Job::Turn} : Task{task.node, Job::Place};
        if (isOpen(first)) {
            return first;
        }
        const bool looks = task.job == Job::Turn && !schedule_.circular.contains(task.node);
        const Task target{looks ? targetOf(scene_, task.node) : worldId, Job::Place};
        return isOpen(target) ? std::optional(target) : std::nullopt;
    }

    /// Parents alone make no circle, so going back along it comes to a node that is waiting for its target.
    void breakCircle() {
        while (stack_.back().job != Job::Turn || markOf({stack_.back().node, Job::Place}) != Mark::Done) {
            markOf(stack_.back()) = Mark::New;
            stack_.pop_back();
        }
        schedule_.circular.insert(stack_.back().node);
    }

    const Scene& scene_;
    Schedule& schedule_;
    std::unordered_map<NodeId, std::array<Mark, 2>> marks_;
    std::vector<Task> stack_;
};

} // namespace

Schedule::Schedule(const Scene& scene, const std::vector<NodeId>& wanted) {
    Walk walk(scene, *this);
    for (const NodeId id : wanted) {
        walk.finish(id);
    }
}

NodeId targetOf(const Scene& scene, NodeId id) {
    const Record* animator = activeAnimator(scene.node(id), lookAt::kind);
    return animator && scene.contains((*animator)[lookAt::target]) ? (*animator)[lookAt::target] : worldId;
}

} // namespace orrery
