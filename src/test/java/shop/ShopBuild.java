package shop;

/** Which version of the sample shop runs. An environment variable, so that both builds get the same JVM flags. */
final class ShopBuild {
    static final boolean AFTER = "after".equals(System.getenv("SHOP_BUILD"));

    private ShopBuild() {}
}
