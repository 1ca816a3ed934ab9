from ipaddress import ip_network

import ifaddr

from pit.network.addresses import Interface, Network, ranked

INTERFACES = [
    Interface("lo", "127.0.0.1"),
    Interface("docker0", "172.17.0.1"),
    Interface("eth1", "169.254.3.3"),
    Interface("utun3", "10.8.0.2"),
    Interface("eth0", "10.1.2.3"),
    Interface("Intel(R) Wi-Fi 6 AX201", "192.168.1.20"),
]


def network(host="0.0.0.0", public_url=None):
    return Network(host, 8740, public_url, lambda: INTERFACES)


def test_wifi_comes_before_wires_and_both_before_tunnels():
    assert [each.address for each in ranked(INTERFACES)] == [
        "192.168.1.20",
        "10.1.2.3",
        "172.17.0.1",
        "10.8.0.2",
        "169.254.3.3",
        "127.0.0.1",
    ]


def test_a_given_host_or_public_address_is_what_phones_get():
    assert network("10.1.2.3").join_url("KMXR4") == "http://10.1.2.3:8740/join/KMXR4"
    assert network("::1").join_url("KMXR4") == "http://[::1]:8740/join/KMXR4"
    assert network(public_url="https://pit.example").join_url("KMXR4") == "https://pit.example/join/KMXR4"


def test_only_another_device_shows_that_phones_can_connect():
    direct = network()
    for own in ("127.0.0.1", "::1", "192.168.1.20"):
        direct.note_visit(direct.visitor({"REMOTE_ADDR": own, "HTTP_X_FORWARDED_FOR": "192.168.1.57"}))
    assert not direct.reached
    direct.note_visit(direct.visitor({"REMOTE_ADDR": "192.168.1.57"}))
    assert direct.reached


def test_windows_adapters_show_their_friendly_names_and_are_ranked_by_their_makes_too(monkeypatch):
    adapters = [
        ifaddr.Adapter("{1}", "Cisco AnyConnect Miniport", [ifaddr.IP("10.8.0.2", 24, "Ethernet 2")]),
        ifaddr.Adapter("{2}", "Realtek PCIe GbE Controller", [ifaddr.IP("10.1.2.3", 24, "Ethernet")]),
        ifaddr.Adapter("{3}", "Broadcom 802.11ac Adapter", [ifaddr.IP("10.4.5.6", 24, "Wi-Fi")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [each.name for each in Network("0.0.0.0", 8740).choices] == ["Wi-Fi", "Ethernet", "Ethernet 2"]


def test_a_proxy_elsewhere_is_believed_only_once_it_is_trusted():
    public = network(public_url="https://pit.example")

    def address(peer):
        return public.visitor(
            {"REMOTE_ADDR": peer, "HTTP_X_FORWARDED_FOR": "203.0.113.1, 198.51.100.9"}
        ).address

    assert address("172.18.0.2") == "172.18.0.2"
    public.trusted_proxies = (ip_network("fd00::/8"), ip_network("172.18.0.0/24"))
    assert [address("172.18.0.2"), address("172.19.0.2")] == ["198.51.100.9", "172.19.0.2"]
