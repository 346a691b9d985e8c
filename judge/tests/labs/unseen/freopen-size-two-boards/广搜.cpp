#include<bits/stdc++.h>
using namespace std;
int main(){
    ifstream f("in.txt");
    int n;string s(9,0),t(9,0);
    f>>n;
    for(auto&c:s)f>>c;
    for(auto&c:t)f>>c;
    map<string,int> d{{s,0}};
    queue<string> q;
    for(q.push(s);q.size()&&q.front()!=t;q.pop()){
        string u=q.front();
        int z=u.find('0');
        for(int k=0;k<9;k++)if(abs(k/3-z/3)+abs(k%3-z%3)==1){
            string v=u;swap(v[z],v[k]);
            if(!d.count(v))d[v]=d[u]+1,q.push(v);
        }
    }
    printf("BFS 生成%d 步数%d\n",(int)d.size(),d.count(t)?d[t]:-1);
}
