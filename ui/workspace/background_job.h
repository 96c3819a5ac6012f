#pragma once

#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace orrery {

/// Does work in another thread, of which only the latest counts.
class BackgroundJob : public QObject {
public:
    /// It must own all that it uses, and should end soon once `stop` is set. What it returns is called in this thread,
    /// unless it has been stopped by then.
    using Work = std::function<std::function<void()>(const std::atomic_bool& stop)>;

    BackgroundJob();
    ~BackgroundJob() override;

    void start(Work work);
    void stop();

private:
    std::shared_ptr<std::atomic_bool> stop_ = std::make_shared<std::atomic_bool>();
    /// Qt 3D needs the global one to draw.
    QThreadPool pool_;
};

} // namespace orrery
