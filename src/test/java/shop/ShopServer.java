package shop;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** The service behind the k6 files in sample-results. A call to a back end is a wait of log-normal length. */
public final class ShopServer {
    private static final int ORDERS_PER_AUDIT_FLUSH = 30;
    private static final AtomicInteger orders = new AtomicInteger();

    private ShopServer() {}

    public static void main(String[] args) throws IOException {
        var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0]));
        HttpServer server = HttpServer.create(address, 0);
        route(server, "/browse", () -> callBackEnd(12));
        route(server, "/search", ShopServer::search);
        route(server, "/checkout", ShopServer::checkout);
        server.setExecutor(Executors.newCachedThreadPool());
        server.start();
    }

    /** Faster after: one batched call replaces two. */
    private static void search() {
        callBackEnd(ShopBuild.AFTER ? 14 : 10);
        if (!ShopBuild.AFTER) {
            callBackEnd(10);
        }
    }

    /** A longer tail after: every thirtieth order waits for the audit log to be flushed. */
    private static void checkout() {
        callBackEnd(25);
        if (ShopBuild.AFTER && orders.incrementAndGet() % ORDERS_PER_AUDIT_FLUSH == 0) {
            callBackEnd(45);
        }
    }

    private static void callBackEnd(double medianMillis) {
        double spread = Math.exp(0.18 * ThreadLocalRandom.current().nextGaussian());
        long until = System.nanoTime() + (long) (medianMillis * spread * 1e6);
        for (long left = until - System.nanoTime(); left > 0; left = until - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    private static void route(HttpServer server, String path, Runnable work) {
        server.createContext(path, exchange -> {
            work.run();
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
    }
}
